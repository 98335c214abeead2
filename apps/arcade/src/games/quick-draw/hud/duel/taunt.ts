import type { Character } from '../../../contract.ts';
import { t } from '../../messages/play.ts';
import { characterOf, ROUNDS_TO_WIN, roundsOfMatch, winsOf, type Duel } from '../../rules/duel/duel.ts';
import { finisherOf, stareDownOf } from '../../view/showdown/close-ups.ts';

type Occasion = 'opening' | 'won' | 'lost' | 'jumped' | 'matchPoint' | 'victory';

export interface Taunt {
  seat: number;
  character: Character;
  text: string;
}

function occasionFor(duel: Duel, seat: number, played: number): Occasion {
  const last = roundsOfMatch(duel.flow)[played - 1];
  if (!last) return 'opening';
  if (last.times[seat] === 'falseStart') return 'jumped';
  if (winsOf(duel)[seat] === ROUNDS_TO_WIN - 1) return 'matchPoint';
  if (last.winner === null) return 'opening';
  return last.winner === seat ? 'won' : 'lost';
}

/** A line before each round, by how the last one went for the speaker, and one for the winner of the match. */
export function tauntOf(duel: Duel): Taunt | undefined {
  const stareDown = stareDownOf(duel);
  const seat = stareDown?.speaker ?? finisherOf(duel);
  if (seat === undefined) return undefined;
  const character = characterOf(duel, seat);
  const occasion = stareDown ? occasionFor(duel, seat, stareDown.played) : 'victory';
  return { seat, character, text: t(`taunt.${character}.${occasion}`) };
}
