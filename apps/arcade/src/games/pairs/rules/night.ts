import { placesOf, type NightRules } from '../../contract.ts';
import type { PairsResult } from './result.ts';
import { SIZES } from './tuning.ts';

/** From this many seats, 24 cards would leave too many without a pair. */
const LARGEST_BOARD_FROM = 4;
/** What a table of middling memories needs. */
const MOVES_A_PAIR = 2.2;
/** Seconds. A person's is a guess. */
const MOVE_TAKES = { person: 4.5, computer: 2.1 };

export const night: NightRules<PairsResult> = {
  setups({ people, seats }) {
    const size = seats >= LARGEST_BOARD_FROM ? 'expert' : 'hard';
    const pace = (people * MOVE_TAKES.person + (seats - people) * MOVE_TAKES.computer) / seats;
    // The first pairs become known a few turns in, which favours whoever moves then. So the order starts by lot.
    // The options name no computer, so that each goes by its character's name and not by its level.
    const options = { mode: 'versus', size, opener: 'drawn', seat2: 'person' };
    return [{ options, seconds: Math.round(SIZES[size].pairs * MOVES_A_PAIR * pace) }];
  },
  places: ({ seats }) => placesOf(seats, (one, other) => other.pairs - one.pairs),
  figures: [
    {
      id: 'streak',
      keep: 'highest',
      of: ({ seats }, seat) => (seats[seat].bestStreak > 1 ? seats[seat].bestStreak : undefined),
    },
    {
      id: 'memory',
      keep: 'lowest',
      of({ seats }, seat) {
        const { avoidable, pairs, misses } = seats[seat];
        return 2 * avoidable < pairs + misses ? avoidable : undefined;
      },
    },
    // A miss that was not avoidable began with a picture whose twin nobody had seen.
    { id: 'scout', keep: 'total', of: ({ seats }, seat) => seats[seat].misses - seats[seat].avoidable || undefined },
  ],
};
