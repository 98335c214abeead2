// The numbers of the feel. Times are milliseconds, lengths metres and prizes points.
import { LATE_PRESS } from '../../contract.ts';

export const COUNT_IN = 3000;
/** Only pauses, each of which puts a showdown off, can make a game last this long. */
export const LONGEST = 58_000;

/**
 * `lap` is a sight's time round the rail, and `jug` the prize of the round's showdown. Gold pays `underdog` times over
 * for whoever is last.
 */
export const ROUNDS = [
  { lap: 5600, jug: 50, underdog: 1 },
  { lap: 4800, jug: 50, underdog: 2 },
  { lap: 4160, jug: 70, underdog: 3 },
] as const;
export const SWEEP = 10_800;

/** The rail is a figure of eight. Targets hang at its stations, which a sight passes at even times. */
export const RAIL = { halfWidth: 5, halfHeight: 1.9, stations: 16 };
/** A bullet hits within this distance of a target's centre. */
export const SIGHT_RADIUS = 0.62;

export const GUN = {
  interval: 70,
  /** A bullet is judged when it lands, by which time every earlier press has arrived. */
  flight: LATE_PRESS,
  /** Heat is counted as the time that the gun needs to cool. */
  heatPerShot: 190,
  mostHeat: 2000,
};

export const PRIZES = { bottle: 10, gold: 50, keg: -30 };
export const KEG_STUN = 800;

export const TOSS = {
  /** Between two runs of targets for one sight. */
  gap: [1500, 2100],
  /** The least time from a toss until its sight reaches the first target. */
  lead: 300,
  rise: 200,
  /** A target stays up this long after the sight that it was tossed for, so another can take what is missed. */
  linger: 520,
  fall: 380,
} as const;

export type Kind = keyof typeof PRIZES | 'jug';

/** What is tossed onto stations in a row. Each round adds its own to those of the rounds before. */
// oxfmt-ignore
export const RUNS: readonly (readonly (readonly Kind[])[])[] = [
  [['bottle', 'bottle'], ['bottle', 'bottle', 'bottle'], ['bottle', 'bottle', 'bottle', 'bottle'], ['gold'], ['bottle', 'bottle', 'keg']],
  [['keg', 'gold'], ['bottle', 'keg', 'bottle'], ['gold', 'bottle', 'keg']],
  [['keg', 'gold', 'keg'], ['gold', 'keg', 'gold'], ['bottle', 'bottle', 'bottle', 'gold']],
];

export const SHOWDOWN = {
  /** The sights glide to the middle, and back out as the next round opens. */
  glide: 1000,
  wait: [700, 2200],
  hang: 1100,
  /** From the jug's toss to the end of the round. */
  lasts: 2000,
} as const;

export interface Skill {
  reaction: number;
  /** The most by which it misjudges when its sight will be on a target. */
  error: number;
  /** The chance that it takes a keg for a bottle, or forgets the heat. */
  slips: number;
}

export const SKILLS = {
  easy: { reaction: 520, error: 400, slips: 0.22 },
  normal: { reaction: 380, error: 280, slips: 0.12 },
  hard: { reaction: 260, error: 150, slips: 0.04 },
} satisfies Record<string, Skill>;
