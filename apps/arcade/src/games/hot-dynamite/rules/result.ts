import { rank } from '../../common/party/party.ts';
import { isOut, playersOf, type Camp } from './camp.ts';
import { FIRST_STICK } from './tuning.ts';

export type Figures = ReturnType<typeof figuresOf>;

export function figuresOf(camp: Camp, player: number) {
  const { Player, Tally } = camp;
  return {
    lives: Player.lives[player],
    /** Milliseconds from the first stick. */
    lasted: (isOut(camp, player) ? Player.blastedAt[player] : camp.state.endedAt) - FIRST_STICK,
    catches: Tally.catches[player],
    closeCalls: Tally.closeCalls[player],
    fumbles: Tally.fumbles[player],
    fastballs: Tally.fastballs[player],
    knockouts: Tally.knockouts[player],
    flares: Tally.flares[player],
    comebacks: Tally.comebacks[player],
  };
}

/** Those who stand rank by their lives, and those who are out by how long they lasted. */
export const resultOf = (camp: Camp) =>
  rank(
    playersOf(camp).map((player) => figuresOf(camp, player)),
    (one, other) => other.lives - one.lives || other.lasted - one.lasted,
  );
