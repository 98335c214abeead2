// The Trick Duel's rounds. Each call is drawn as it is made, so the state never holds one that is still to come.
import type { Random } from '@sundown/core';

export const TRICKS = ['decoys', 'bells', 'names', 'twins', 'countdown'] as const;
export type Trick = (typeof TRICKS)[number];

const DECOYS = ['hat', 'skull', 'stallion', 'chili'] as const;
const TWINS = ['horseshoe', 'cactus', 'boot', 'guitar'] as const;
export const BELLS = 3;

export type Decoy = (typeof DECOYS)[number];
export type Picture = Decoy | (typeof TWINS)[number] | 'revolver' | 'bell';

/** Something that the sky shows in a round, true or false. */
export interface Call {
  pictures: Picture[];
  /** The seats that may now fire: none after a false call. */
  seats: number[];
}

/** It counts down from `from`, one number a `beat` of milliseconds, and shows only the first `shown`. */
export const COUNTDOWN = { from: 5, beat: 600, shown: 3 };

/** Milliseconds between two calls. Even the slowest computer has answered one before the next. */
export const CALL_GAP = { least: 900, most: 1700 };

/** The chance that a call is true, by how many false ones came before it. */
const CHANCE_OF_TRUE = [0.15, 0.35, 0.5, 0.6, 1];

/** `seats` have yet to be given their signal. */
type NextCall = (random: Random, earlier: readonly Call[], seats: number[]) => Call;

const isTrue = (random: Random, earlier: readonly Call[]) => random.chance(CHANCE_OF_TRUE[earlier.length]);

export const NEXT_CALL: Record<Trick, NextCall> = {
  decoys(random, earlier, seats) {
    if (isTrue(random, earlier)) return { pictures: ['revolver'], seats };
    const unused = DECOYS.filter((decoy) => earlier.every(({ pictures }) => pictures[0] !== decoy));
    return { pictures: [random.pick(unused)], seats: [] };
  },
  bells: (_, earlier, seats) => ({ pictures: ['bell'], seats: earlier.length + 1 === BELLS ? seats : [] }),
  // Everyone is named once. The horse may be too, so that the last to be named can't be sure of being next.
  names(random, earlier, seats) {
    const horse: Call[] = earlier.some(({ pictures }) => pictures.length > 0)
      ? []
      : [{ pictures: ['stallion'], seats: [] }];
    return random.pick([...seats.map((seat) => ({ pictures: [], seats: [seat] })), ...horse]);
  },
  twins(random, earlier, seats) {
    const [first, second] = random.shuffle(TWINS);
    return isTrue(random, earlier) ? { pictures: [first, first], seats } : { pictures: [first, second], seats: [] };
  },
  countdown: (_random, _earlier, seats) => ({ pictures: [], seats }),
};

/** Milliseconds from a true call's first frame until its seats may fire. */
export const delayOf = (trick: Trick | undefined) => (trick === 'countdown' ? COUNTDOWN.from * COUNTDOWN.beat : 0);

/** Every trick is played once before any comes again, and none twice in a row. */
export function pickTrick(random: Random, played: readonly (Trick | undefined)[]): Trick {
  const recent = played.slice(-Math.max(1, played.length % TRICKS.length));
  return random.pick(TRICKS.filter((trick) => !recent.includes(trick)));
}
