import { Icon } from '@sundown/assets/look/icon.tsx';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { findGame, GAMES } from '../../games/index.ts';
import { t } from '../../messages/lobby.ts';
import { DAILY_GAMES } from '../../runs/daily-rounds.ts';
import { hasOpenNight } from '../../profile/saves/open-night.ts';
import { profile } from '../../profile/storage/store.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { isSending } from '../boards/membership.ts';
import { optional } from '../routing/lazy.tsx';
import { MuteButton } from '../widgets/buttons.tsx';
import { useScreen } from '../browser/hooks.ts';
import { LobbyCoins } from '../widgets/purse.tsx';
import { today, untilMidnight } from '../browser/today.ts';
import { GameCard } from './game-card.tsx';
import { KeepsakeCaptions } from './keepsakes.tsx';
import { Logo } from './logo.tsx';
import { NightLink } from './night-link.tsx';
import { RoomLink } from './room-link.tsx';
import { useTown, useTownGap } from './use-town.ts';
import './marquees.css';
import './lobby.css';

const BoardsNote = optional(async () => (await import('../boards/lobby-note.tsx')).LobbyNote);

const LINKS = [
  { href: '#/records', glyph: 'cup', name: t.later('links.records') },
  { href: '#/boards', glyph: 'podium', name: t.later('links.boards') },
  { href: '#/badges', glyph: 'badge', name: t.later('links.badges') },
  { href: '#/store', glyph: 'store', name: t.later('links.store') },
  { href: '#/settings', glyph: 'sliders', name: t.later('links.settings') },
  { href: './lab.html', glyph: 'stopwatch', name: t.later('links.lab') },
] as const;

function DailyLink() {
  const done = Object.values(profile.value.days[today.value]?.tries ?? {}).filter(({ finished }) => finished).length;
  return (
    <a class="panel daily-link" href="#/daily">
      <Icon name="horseshoe" />
      <span>
        <span class="daily-name">{t('daily.title')}</span>
        <span class="aside">
          {t.rich('daily.status', { done, total: DAILY_GAMES.length, time: <b translate={false}>{untilMidnight}</b> })}
        </span>
      </span>
    </a>
  );
}

/** Its index among the lobby's links. */
let lastChosenLink: number | undefined;

/**
 * The focus goes to a room that was just left, or back to the link by which the player left. It starts on an open night
 * or the game played last.
 */
function useReturningFocus() {
  const lobby = useRef<HTMLDivElement>(null);
  const links = () => [...lobby.current!.querySelectorAll('a')];
  useLayoutEffect(() => {
    const favourite = hasOpenNight() ? 'night' : (findGame(profile.value.history.at(-1)?.game ?? '') ?? GAMES[0]).id;
    const linkTo = (start: string) => links().find(({ hash }) => hash.startsWith(start));
    const first = linkTo('#/room/') ?? links()[lastChosenLink ?? -1] ?? linkTo(`#/${favourite}`)!;
    first.focus({ preventScroll: true });
  }, []);
  const onClick = ({ target }: Event) => (lastChosenLink = links().findIndex((link) => link.contains(target as Node)));
  return { ref: lobby, onClick };
}

export function Lobby() {
  useScreen('lobby');
  useTown();
  const lobby = useReturningFocus();
  useTownGap(lobby.ref);
  return (
    <div class="lobby" {...lobby}>
      <Logo />
      <div class="corner top left">
        <DailyLink />
      </div>
      <div class="corner top right">
        <LobbyCoins />
        <MuteButton />
      </div>
      <div class="lobby-foot">
        <KeepsakeCaptions />
        <div class="marquees">
          <NightLink />
          <RoomLink />
        </div>
        <nav class="games" aria-label={t('games')}>
          {GAMES.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </nav>
        <nav class="lobby-links" aria-label={t('links.label')}>
          {LINKS.map(({ href, glyph, name }) => (
            <a key={href} href={href}>
              <Glyph name={glyph} />
              {name()}
            </a>
          ))}
        </nav>
      </div>
      {isSending.value && <BoardsNote />}
    </div>
  );
}
