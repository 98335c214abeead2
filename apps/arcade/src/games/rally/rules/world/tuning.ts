import { STEP, type Character, type Level } from '../../../contract.ts';
import type { Surface } from '../../tracks/plan.ts';
import type { BoostSource, ItemKind, Skill } from './components.ts';
import type { KartKey } from './options.ts';

/* The numbers that make the feel. A change to any of them needs a new version in `versions.ts`. */

export const STEP_SECONDS = STEP / 1000;

export const CUP_POINTS = [10, 7, 5, 3, 2, 1];

interface KartSpec {
  topSpeed: number; // m/s
  acceleration: number; // m/s², from rest
  /** Scales the steering, and the range of a drift. */
  agility: number;
  /** The share of top speed lost at full lock, outside a drift. */
  scrub: number;
  /** Scales the length of a drift's boost. */
  kick: number;
  mass: number;
}

export const KARTS: Record<KartKey, KartSpec> = {
  mustang: { topSpeed: 28, acceleration: 18, agility: 1, scrub: 0.07, kick: 1, mass: 1 },
  jackrabbit: { topSpeed: 27.55, acceleration: 23, agility: 1.12, scrub: 0.045, kick: 1.25, mass: 0.75 },
  bison: { topSpeed: 28.5, acceleration: 14, agility: 0.9, scrub: 0.1, kick: 0.68, mass: 1.5 },
};

export const KART_RADIUS = 1.35; // m

export const ENGINE = {
  /** The share of the acceleration that is gone at top speed. */
  fade: 0.8,
  braking: 32, // m/s²
  coasting: 7, // m/s², also how a boost's extra speed wears off
  reverseSpeed: 9, // m/s
  /** The share of top speed lost for each unit of uphill slope, and gained downhill. */
  hillDrag: 0.5,
};

/** What holds back a kart that is not boosting: a share of top speed, m/s² down to it, and a share of the steering. */
export const SLOW_SURFACES: Partial<Record<Surface, { speed: number; drag: number; grip: number }>> = {
  sand: { speed: 0.5, drag: 30, grip: 1 },
  mud: { speed: 0.6, drag: 26, grip: 0.7 },
  water: { speed: 0.78, drag: 18, grip: 1 },
};

/** For each unit of tilt, a bank turns a kart downhill, and is faster for one that turns with it. */
export const BANK = { turn: 0.04, speed: 0.22 }; // rad/m; share of top speed

export const FALL = {
  /** A kart is lost once it is this far below the road, or this far beyond its edge. */
  below: 0.4, // m
  beyond: 1.5, // m
  /** It is rescued at this depth. */
  depth: 7, // m
  drag: 25, // m/s²
  /** From a gorge it is put down this far beyond the far rim. */
  pastRim: 4, // m
};

export const HAZARD = {
  /** A kart touches a hazard this near to its middle: less than its radius, so that a near miss is a miss. */
  reach: 1, // m
  /** Touches closer together than this are one hit. */
  quiet: 700, // ms
  /** The share of its speed that a kart keeps, and how hard it is thrown aside. */
  speedKept: 0.3,
  shove: 9, // m/s
  /** How fast a train, and anything else, pushes a kart out of its way. */
  trainPush: 60, // m/s
  push: 7, // m/s
};

export const STEERING = {
  lockTime: 150, // ms from the centre to full lock
  centreTime: 80, // ms back
  /** The turning radius is `radius + widening × speed²`: 7 m at 10 m/s and 21 m at 28. */
  radius: 5, // m
  widening: 0.0205,
  /** Slower than this under power, the kart still turns as if it went this fast. */
  pivotSpeed: 5, // m/s
  /** The share of the steering that is left in a jump. */
  inAir: 0.45,
  /** How far the nose leads into a turn at full lock. */
  slip: 0.09, // rad
  slipHalfLife: 65, // ms
};

export const DRIFT = {
  minSpeed: 11, // m/s
  /** Rates of turn when steering out of the slide and into it. */
  wideTurn: 0.3, // rad/s
  tightTurn: 1.7, // rad/s
  wideSlip: 0.3, // rad
  tightSlip: 0.62, // rad
  /** The tail steps out at this speed as the slide begins. */
  kickOut: 2.2, // m/s
  /** A kart earns one such kick in this time, and keeps a few in hand. A slide without one just begins. */
  kickEvery: 500, // ms
  kicksInHand: 5,
  /** How long a drift outlasts a pause, for the player to take up the key again. */
  pauseGrace: 600, // ms
  tiers: [600, 1200, 2000], // ms of charge
  boosts: [350, 800, 1400], // ms
};

export const AIR = {
  hopSpeed: 4, // m/s
  hopGravity: 34, // m/s²
  jumpGravity: 21, // m/s²
  /** The ground must fall away this much faster than in the last step to launch a kart. */
  launchAt: 4, // m/s
  rampKick: 2, // m/s
  maxLaunch: 9, // m/s
  /** A hop that gets this high went off a ramp, and counts as a trick. */
  trickHeight: 0.9, // m
  hardLanding: 16, // m/s
};

export const BOOST = {
  speed: 1.28, // times top speed
  acceleration: 45, // m/s²
  durations: { start: 1000, spur: 800, chili: 1900, dash: 800, trick: 550, lasso: 600 } satisfies Partial<
    Record<BoostSource, number>
  >, // ms
};

/** A start is well timed by a press in this window around GO, with no other in the `calm` before it. */
export const START = { from: -450, to: 150, calm: 700 }; // ms

export const SPUR_COOLDOWN = 10_000; // ms

export const SLIPSTREAM = {
  length: 22, // m
  halfWidth: 2.4, // m
  minSpeed: 15, // m/s
  buildTime: 350, // ms
  speed: 1.03, // times top speed
  spurSpeed: 2, // times as fast as the spur's ring usually fills
};

export const WALL = {
  /** The share of speed lost head-on. A glance loses less, by the square of the sine. */
  loss: 0.55,
  /** The share of the impact that comes back as a shove. */
  bounce: 0.3,
  scrapeSpeed: 0.8, // share of top speed
  /** Impacts above this are heard and counted, and above the second end a drift. */
  knock: 2.5, // m/s
  crash: 13, // m/s
  /** Knocks closer together than this count as one. */
  quiet: 500, // ms
  /** How fast a fence that begins beside a kart moves it in from the edge. */
  easeIn: 7, // m/s
};

export const BUMP = { bounce: 0.5, minShove: 4, hard: 12, halfLife: 160 }; // share; m/s; m/s; ms

export const RESCUE = {
  duration: 1000, // ms
  setBack: 3, // m
  /** A kart that tries to move and makes less headway than this, in this time, is stuck. */
  headway: 20, // m
  patience: 6000, // ms
};

export const CRATE = { reach: 2.1, respawn: 2000, roll: 900 }; // m; ms; ms

/** The odds of each item for the leader and for the last kart. Places between get a blend. */
export const ITEM_ODDS: Record<ItemKind, { first: number; last: number }> = {
  dynamite: { first: 55, last: 5 },
  star: { first: 40, last: 10 },
  lasso: { first: 0, last: 35 },
  chili: { first: 5, last: 50 },
};

export const DYNAMITE = {
  fuse: 3000, // ms
  grace: 1000, // ms
  flight: 640, // ms
  gravity: 34, // m/s²
  range: 60, // m
  /** It is lobbed to land this far ahead of its target. */
  lead: 7, // m
  handHeight: 2.2, // m
  catchReach: 2.2, // m
  blastRadius: 6.5, // m
};

export const LASSO = {
  range: 50, // m
  /** The loop's speeds, and how fast the rope shortens; all on top of the kart's own. */
  speed: 110, // m/s
  returnSpeed: 120, // m/s
  pullSpeed: 19, // m/s
  /** The loop takes hold this near to its target, and the pull ends as near. */
  radius: 2, // m
  /** How hard the rope hauls and turns its owner, and how far beside the target it aims. */
  haul: 110, // m/s²
  turn: 2.6, // rad/s
  berth: 3.4, // m
  /** The share of its speed that the roped kart keeps. */
  tug: 0.7,
  height: 1.4, // m
};

/** A tin star stops blasts, lassos and any hazard's spin-out, and makes its kart this many times as heavy in a bump. */
export const STAR = { duration: 9000, weight: 5 }; // ms

/** Spin-outs last 1,100 then 550 ms; a third hit frees the kart and makes it immune. */
export const SPIN = { duration: 1100, shortest: 300, speed: 0.25, drag: 30 }; // ms; ms; share of top speed; m/s²

/** The share of top speed that each rival leaves unused, so that the field spreads and a cup has someone to beat. */
export const HANDICAPS: Partial<Record<Character, number>> = { slim: 0.015, bull: 0.03, dolores: 0.04, gus: 0.06 };

/**
 * Who drives for a person: after the finish, and while they are away. Dropping out must be no way to do better, so online
 * the stand-in keeps a pace at which a novice beats it.
 */
export const TAKES_OVER = { afterRace: 'normal', whileAway: 'easy', onlinePace: 0.64 } as const;

/**
 * On the easy level the foremost rival keeps a person who leads company. It stops holding back between these two
 * gaps. Beyond them it drives like an Outlaw who makes no mistakes, until it is back within the first.
 */
export const CHASE = { level: 'easy', from: 14, flatOut: 34 } as const; // m

export const SKILLS: Record<Level, Skill> = {
  easy: { reaction: 280, pace: 0.83, catchUp: 0.12, flair: 0.15, focus: 12_000, foresight: 1100 },
  normal: { reaction: 240, pace: 0.98, catchUp: 0.05, flair: 0.5, focus: 20_000, foresight: 1500 },
  hard: { reaction: 200, pace: 1, catchUp: 0, flair: 0.88, focus: 35_000, foresight: 2000 },
};
