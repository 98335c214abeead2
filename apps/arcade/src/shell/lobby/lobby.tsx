import { GAMES } from '../../games/catalogue.ts';
import { profile } from '../../profile/store.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Icon } from '../../ui/icon.tsx';
import { MuteButton } from '../buttons.tsx';
import { useFocus, useScreen } from '../hooks.ts';
import { Purse } from '../purse.tsx';
import { today, untilMidnight } from '../today.ts';
import { GameCard } from './game-card.tsx';
import { Logo } from './logo.tsx';
import { useTown } from './use-town.ts';
import './lobby.css';

const PLACES = [
  { href: '#/records', glyph: 'cup', name: 'Records' },
  { href: '#/badges', glyph: 'badge', name: 'Badges' },
  { href: '#/store', glyph: 'store', name: 'Store' },
  { href: '#/settings', glyph: 'sliders', name: 'Settings' },
  { href: './lab.html', glyph: 'stopwatch', name: 'Timing lab' },
] as const;

function DailyPlaque() {
  const done = Object.values(profile.value.days[today.value]?.tries ?? {}).filter(({ finished }) => finished).length;
  return (
    <a class="panel daily-plaque" href="#/daily">
      <Icon name="horseshoe" />
      <span>
        <span class="daily-name">Daily challenge</span>
        <span class="aside">
          {done} of {GAMES.length} · ends in <b>{untilMidnight}</b>
        </span>
      </span>
    </a>
  );
}

export function Lobby() {
  useScreen('lobby');
  useTown();
  const focus = useFocus<HTMLAnchorElement>();
  const favourite = GAMES.find(({ id }) => id === profile.value.history.at(-1)?.game) ?? GAMES[0];
  return (
    <div class="lobby">
      <Logo />
      <div class="corner top left">
        <DailyPlaque />
      </div>
      <div class="corner top right">
        <Purse />
        <MuteButton />
      </div>
      <div class="lobby-foot">
        <nav class="games" aria-label="Games">
          {GAMES.map((game) => (
            <GameCard key={game.id} game={game} linkRef={game === favourite ? focus : undefined} />
          ))}
        </nav>
        <nav class="places" aria-label="Around town">
          {PLACES.map(({ href, glyph, name }) => (
            <a key={href} href={href}>
              <Glyph name={glyph} />
              {name}
            </a>
          ))}
        </nav>
      </div>
    </div>
  );
}
