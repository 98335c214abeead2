import { GAMES } from '../../games/catalogue.ts';
import { profile } from '../../profile/store.ts';
import { MuteButton } from '../buttons.tsx';
import { useFocus, useScreen } from '../hooks.ts';
import { GameCard } from './game-card.tsx';
import { Logo } from './logo.tsx';
import { useTown } from './use-town.ts';
import './lobby.css';

export function Lobby() {
  useScreen('lobby');
  useTown();
  const focus = useFocus<HTMLAnchorElement>();
  const favourite = GAMES.find(({ id }) => id === profile.value.history.at(-1)?.game) ?? GAMES[0];
  return (
    <div class="lobby">
      <Logo />
      <nav class="games" aria-label="Games">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} linkRef={game === favourite ? focus : undefined} />
        ))}
      </nav>
      <div class="corner top right">
        <MuteButton />
      </div>
    </div>
  );
}
