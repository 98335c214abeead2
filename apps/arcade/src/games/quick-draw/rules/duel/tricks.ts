// The Trick Duel's rounds. Each call is drawn as it is made, so the state never holds one that is still to come.
import type { Random } from '@sundown/core';

/** In these, false calls come before the true one. */
const REFLEX_TRICKS = ['decoys', 'bells', 'names', 'twins'] as const;
/** In these, everyone can tell when the moment will come, so quick reflexes are no help. */
const TIMING_TRICKS = ['countdown', 'coin', 'noon'] as const;
export const TRICKS = [...REFLEX_TRICKS, ...TIMING_TRICKS];
export type Trick = (typeof TRICKS)[number];
export type TimingTrick = (typeof TIMING_TRICKS)[number];

export const isTimingTrick = (trick: Trick | undefined): trick is TimingTrick =>
  TIMING_TRICKS.some((one) => one === trick);

const DECOYS = ['hat', 'skull', 'stallion', 'chili'] as const;
const TWINS = ['horseshoe', 'cactus', 'boot', 'guitar'] as const;
export const BELLS = 3;

export type Picture = (typeof DECOYS)[number] | (typeof TWINS)[number] | 'revolver' | 'bell';

/** Something that the sky shows in a round, true or false. */
export interface Call {
  pictures: Picture[];
  /** The seats that may now fire: none after a false call. */
  seats: number[];
}

/** Milliseconds from the first frame of a timing trick's one call until its moment. */
const DELAYS: Record<TimingTrick, number> = { countdown: 3000, coin: 1700, noon: 2400 };
export const delayOf = (trick: Trick | undefined) => (isTimingTrick(trick) ? DELAYS[trick] : 0);

/** Milliseconds between two calls. Even the slowest computer has answered one before the next. */
export const CALL_GAP = { least: 900, most: 1700 };

/** The chance that a call is true, by how many false ones came before it. */
const CHANCE_OF_TRUE = [0.15, 0.35, 0.5, 0.6, 1];

/** `seats` have yet to be given their signal. */
type NextCall = (random: Random, earlier: readonly Call[], seats: number[]) => Call;

const isTrue = (random: Random, earlier: readonly Call[]) => random.chance(CHANCE_OF_TRUE[earlier.length]);

const NEXT_CALL: Record<Exclude<Trick, TimingTrick>, NextCall> = {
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
};

export function nextCall(trick: Trick, random: Random, earlier: readonly Call[], seats: number[]): Call {
  return isTimingTrick(trick) ? { pictures: [], seats } : NEXT_CALL[trick](random, earlier, seats);
}

/** Reflex and timing take turns. Within each kind, every trick is played before any comes again. */
export function pickTrick(random: Random, played: readonly (Trick | undefined)[]): Trick {
  const isTimingNext = played.length > 0 ? !isTimingTrick(played.at(-1)) : random.chance(0.5);
  const kind: readonly Trick[] = isTimingNext ? TIMING_TRICKS : REFLEX_TRICKS;
  const ofKind = played.filter((trick) => isTimingTrick(trick) === isTimingNext);
  const recent = ofKind.slice(-Math.max(1, ofKind.length % kind.length));
  return random.pick(kind.filter((trick) => !recent.includes(trick)));
}
