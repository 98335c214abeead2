import type { Character } from '../../games/contract.ts';
import type { Fixture, Night, NightGame } from '../../night/night.ts';
import { seatStyle } from '../../ui/seat-badge.tsx';
import { useFocus } from '../browser/hooks.ts';
import { Portrait } from '../seats/portrait.tsx';
import { describeFixture, GameFace } from './choice-page.tsx';

export interface Token {
  seat: number;
  character: Character;
  hasVoted: boolean;
}

/** The faces of those who want a game. */
export const Tokens = ({ tokens }: { tokens: readonly Token[] }) => (
  <span class="tokens" aria-hidden="true" style={{ '--count': tokens.length }}>
    {tokens.map(({ seat, character, hasVoted }) => (
      <span key={seat} class={hasVoted ? 'night-face has-voted' : 'night-face'} style={seatStyle(seat)}>
        <Portrait character={character} />
      </span>
    ))}
  </span>
);

interface BallotProps {
  night: Night;
  games: readonly NightGame[];
  ballot: readonly Fixture[];
  tokensOn(this: void, index: number): readonly Token[];
  /** An index into the ballot, once the votes are counted. */
  winner?: number;
  /** Whether the middle card takes the focus. */
  isFocused: boolean;
  onVote(this: void, index: number): void;
}

export function Ballot({ night, games, ballot, tokensOn, winner, isFocused, onVote }: BallotProps) {
  const middle = useFocus<HTMLButtonElement>(isFocused);
  return (
    <div class="night-games ballot">
      {ballot.map((fixture, index) => {
        const game = games.find(({ id }) => id === fixture.game)!;
        return (
          <div key={index} class={winner === undefined ? undefined : winner === index ? 'won' : 'lost'}>
            <button
              class="game-card"
              style={{ '--tint': game.tint }}
              ref={index === 1 ? middle : undefined}
              onClick={() => onVote(index)}
            >
              <GameFace game={game} />
              <span class="label">{describeFixture(game, night, fixture)}</span>
            </button>
            <Tokens tokens={tokensOn(index)} />
          </div>
        );
      })}
    </div>
  );
}
