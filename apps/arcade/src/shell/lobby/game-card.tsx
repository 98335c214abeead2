import type { Game } from '../../games/game.ts';
import { completeOptions } from '../../games/options.ts';
import { formatMeasure } from '../../games/words.ts';
import { t } from '../../messages/lobby.ts';
import { boardKey } from '../../profile/model/records.ts';
import { settings } from '../../profile/settings.ts';
import { profile } from '../../profile/storage/store.ts';
import { drawPortrait } from '../../town/portraits.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { stage } from '../browser/display.ts';

/** The record on the board that the card opens, or else on the one played last. */
function bestOf(game: Game): string | undefined {
  const { boards, history } = profile.value;
  const first = game.board(completeOptions(game, {}));
  const latest = history.findLast((entry) => entry.game === game.id && entry.board && entry.board in boards);
  const board = (first && boards[boardKey(game, first, settings.value.speed)]) ?? boards[latest?.board ?? ''];
  return board?.entries.length ? formatMeasure(board, board.entries[0].score) : undefined;
}

export function GameCard({ game }: { game: Game }) {
  const best = bestOf(game);
  const most = game.mostPeople ?? 1;
  return (
    <a class="game-card" href={`#/${game.id}`} style={{ '--tint': game.tint }}>
      <img src={drawPortrait(stage, game.id)} alt="" />
      <h2>{game.title()}</h2>
      <p>{game.tagline()}</p>
      {best && <span class="label">{t.rich('card.best', { score: <b>{best}</b> })}</span>}
      {most > 1 && (
        <b class="people" role="img" aria-label={t('card.people.label', { most })}>
          <Glyph name="people" />
          {t('card.people', { most })}
        </b>
      )}
    </a>
  );
}
