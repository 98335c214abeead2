// The numbers of the feel. Times are milliseconds, and a pair is a range to draw from.
import { LATE_PRESS, STEP, type Level } from '../../contract.ts';

export const COUNT_IN = 3000;
/** From the end of the count-in to dawn, when the furthest robber wins. */
export const TIME_LIMIT = 50_000;

export const TUMBLERS = 5;
/** How long a tumbler takes while the guard dozes. */
export const TUMBLER = 5000;
export const SAFE = TUMBLERS * TUMBLER;
/** How many times faster a safe cracks from the guard's stir until he sees. */
export const GREED = 2;
/** How long a caught robber's hands stay up after the guard has turned away. */
export const HANDS_UP = 700;
/**
 * What a robber gets who is a whole tumbler or more behind the leader, and a share of it when less: the guard sees them
 * later by `grace`, and their safe cracks faster by the share `haste`.
 */
export const TRAILING = { grace: 200, haste: 0.5 };
/** Letting go with less than this to spare is a close call. */
export const CLOSE_CALL = 100;

export const GUARD = {
  doze: [1000, 2400],
  /** Long enough for anyone who lets go at the stir to be safe. */
  stir: [600, 1200],
  turn: [220, 460],
  look: [900, 1300],
  /** Stirs are dealt from this deck, shuffled, so that neither feints nor turns run on for long. True is a turn. */
  deck: [true, true, true, false, false],
} as const;

/** After a pause has let go of a button, all stands still for `time` so that it can be pressed again. */
export const RESUME = { time: 640, most: 8 };

export const LONGEST = COUNT_IN + TIME_LIMIT + RESUME.most * RESUME.time + LATE_PRESS + STEP;

export interface Skill {
  reaction: readonly [number, number];
  /** The chance of holding on through a stir. */
  nerve: number;
}

export const SKILLS: Record<Level, Skill> = {
  easy: { reaction: [450, 750], nerve: 0.45 },
  normal: { reaction: [290, 450], nerve: 0.5 },
  hard: { reaction: [240, 370], nerve: 0.75 },
};
