import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { atSpeed, describeOptions } from '../../games/options.ts';
import type { Game } from '../../games/game.ts';
import { formatDay } from '../../messages/format.ts';
import { t } from '../../messages/game-screens.ts';
import { discard, type SavedGame } from '../../profile/saves/saved-games.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { savedFor, type Plan } from '../runner/plan.ts';
import './saved-games.css';

/** The games that a setup offers, kept in step with other tabs, and the way to give one up. */
export function useSavedGames(plan: Plan) {
  const [changes, noteChange] = useReducer((count: number) => count + 1, 0);
  const refresh = () => noteChange(undefined);
  useLayoutEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  function giveUp(games: readonly SavedGame[]) {
    games.forEach(discard);
    refresh();
  }
  return [useMemo(() => savedFor(plan), [plan, changes]), giveUp] as const;
}

function kindOf({ info: { daily, firstTry, challenge, isSeedGiven }, seed }: SavedGame) {
  if (daily) return t(firstTry ? 'saved.daily' : 'saved.dailyPractice', { date: formatDay(daily) });
  return challenge ? t('saved.challenge') : isSeedGiven && t('saved.seed', { seed });
}

/** `Solo · Expert · 4 of 18 pairs` */
export const describeSaved = (game: Game, saved: SavedGame) =>
  [
    kindOf(saved),
    atSpeed(describeOptions(game, saved.options), saved.speed),
    saved.progress && game.messages.phrase(saved.progress),
  ]
    .filter(Boolean)
    .join(' · ');

export function describeLoss(game: Game, games: readonly SavedGame[]): string {
  const loss = t('saved.loss', { games: games.map((saved) => describeSaved(game, saved)).join('; ') });
  return games.some(({ info }) => info.firstTry) ? `${loss} ${t('saved.thenPractice')}` : loss;
}

interface SavedGamesProps {
  game: Game;
  games: readonly SavedGame[];
  onResume(this: void, saved: SavedGame): void;
  onDiscard(this: void, saved: SavedGame): void;
}

export function SavedGames({ game, games, onResume, onDiscard }: SavedGamesProps) {
  if (games.length === 0) return null;
  return (
    <section class="saved-games" aria-labelledby="saved-games">
      <h2 class="label" id="saved-games">
        {t('saved.title')}
      </h2>
      {games.map((saved) => {
        const words = describeSaved(game, saved);
        return (
          <div key={saved.key}>
            <button
              class="row"
              value={saved.info.id}
              aria-label={t('saved.resumeOne', { game: words })}
              onClick={() => onResume(saved)}
            >
              <span>{words}</span>
              <Glyph name="play" />
            </button>
            <button class="quiet" aria-label={t('saved.discardOne', { game: words })} onClick={() => onDiscard(saved)}>
              <Glyph name="cross" />
            </button>
          </div>
        );
      })}
    </section>
  );
}
