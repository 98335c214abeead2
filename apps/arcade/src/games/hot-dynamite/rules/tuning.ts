// The numbers that make the feel. Times are milliseconds. A pair runs from a cold stick (heat 0) to a hot one (heat 1).
import { LATE_PRESS, STEP, type Level } from '../../contract.ts';

export const COUNT_IN = 3000;
/** Once the count-in's last word has gone, which would hide the holder. */
export const FIRST_STICK = COUNT_IN + 700;
/** Whoever still stands then is ranked by lives. */
export const TIME_LIMIT = 59_000;
export const LONGEST = TIME_LIMIT + LATE_PRESS + STEP;
/** From a blast to the next stick. */
export const BREAK = 1500;

/** Once less than this is left for each blast that may still be needed, a catch no longer stops the fuse. */
export const SUDDEN_DEATH = 4500;

/** Each seat's lives, by the number of seats from one. */
export const LIVES = [3, 3, 2, 1, 1, 1];

export const FUSE = {
  duration: 3600,
  /** How much shorter it is on each new stick. */
  shortening: 400,
  /** How long a clean catch stops it. */
  grace: 700,
  /** In the air it burns down to this and no further, so every throw can be answered. */
  lastSpark: 250,
};

/** What each throw of a stick, each flare under it and each minute of the game add to its heat. */
export const HEAT = { throw: 0.12, flare: 0.04, minute: 0.4 };

export const AIM = {
  /** From a catch until the aim appears. */
  delay: LATE_PRESS,
  /** How long it takes to cross one rival. */
  dwell: 400,
  /** A throw this near to the middle of a rival is a fastball. */
  bullseye: 50,
};

export const FLIGHT = { duration: [950, 520], fastball: 0.72, shortest: 380 } as const;

/**
 * Online, a page hears of another's press a round trip late. So every throw stays up longer by `flight`, for everyone
 * alike, and a fumble shows only once a catch has had time to be heard of. It still counts from its own moment.
 */
export const ONLINE = { flight: 320, fumbleWait: 160 };

export const CATCH = {
  /** How far from the landing a press may be. */
  window: [150, 50],
  narrowest: 20,
  /** Allowed on top for a late press, since every screen lags a little. */
  lag: 25,
  /** A press this soon after the throw is no try. It could arrive before a throw that is delivered late. */
  ignored: LATE_PRESS,
  /** How long a fumble keeps the stick in the hands. */
  stun: 1100,
} as const;

/** For those who are out. A flare hits within `window` of the middle of a flight, and needs a `rest` from any press. */
export const FLARE = { window: 70, rest: 500 };

/** `flares` hits bring a seat back, once, while the game needs no more than `sticks` and the time is `before` this. */
export const COMEBACK = { flares: 2, sticks: 6, before: 36_000 };

/** How soon a player can answer what the screen shows, and the standard deviation of a timed press. */
export interface Skill {
  reaction: number;
  error: number;
}

export const SKILLS: Record<Level, Skill> = {
  easy: { reaction: 480, error: 115 },
  normal: { reaction: 360, error: 80 },
  hard: { reaction: 250, error: 50 },
};
