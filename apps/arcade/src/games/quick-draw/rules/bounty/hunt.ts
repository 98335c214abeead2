import { createFireRates, createFuses, createHolds, createStuns, createTimers } from '@sundown/core';
import type { FireRates, Fuses, Holds, Stuns, Timers } from '@sundown/core';
import { addEntity } from 'bitecs';
import { createStreet, type Round, type Street } from '../street/street.ts';
import type { Switches } from '../versions.ts';
import { roundsOf, type Poster, type PosterRound } from './posters.ts';

const TOP_MULTIPLIER = 5;

/** All in milliseconds, unless they count something. */
export const STICK = { cook: [500, 900], fromLob: 1150, flightBack: 320 } as const;
export const BOSS = { stun: 1200, followUpPoints: 200 };
export const GATLING = {
  interval: 70,
  rounds: 125,
  flight: 140,
  volleys: 12,
  bottlesAVolley: 3,
  betweenVolleys: [950, 1450],
  bottleInAir: 1350,
  points: 150,
  bottlesToWin: 27,
} as const;
export const SAFE = { tumblers: 3, hold: 2200, limit: 24_000, stare: [500, 1100], points: 1500 } as const;

/** A lit stick of dynamite. */
interface Stick {
  thrower: number[];
  place: ('cooking' | 'lobbed' | 'caught' | 'returned')[];
  /** When it got there. */
  since: number[];
  caughtAt: number[];
}

/** Something in the air over a lane: a bottle or a bullet. */
export interface Flight {
  lane: number[];
  since: number[];
  /** A bottle's place in its volley. */
  slot: number[];
}

export interface Hunt extends Street {
  readonly mode: 'bounty';
  readonly poster: Poster;
  readonly rounds: readonly PosterRound[];
  round: PosterRound;
  /** Which of `rounds` is in play. */
  stage: number;
  bossHealth: number;
  /** The lanes whose keys are down, the latest last. */
  held: number[];

  readonly Stick: Stick;
  readonly Bottle: Flight;
  readonly Bullet: Flight;
  readonly feints: Timers;
  readonly fuses: Fuses;
  readonly stuns: Stuns;
  readonly fireRates: FireRates;
  readonly holds: Holds;
  /** The Gatling gun or the safe. */
  readonly prop: number;

  ammunition: number;
  volleys: number;
  bottles: number;
  tumblers: number;
  bonusWon: boolean;
}

export function createHunt(seed: number, switches: Switches, poster: Poster): Hunt {
  const rounds = roundsOf(poster);
  const street = createStreet(seed, switches, rounds[0], TOP_MULTIPLIER);
  const { world } = street;
  const hunt: Hunt = {
    ...street,
    mode: 'bounty',
    poster,
    rounds,
    stage: 0,
    bossHealth: poster.health,
    held: [],
    Stick: { thrower: [], place: [], since: [], caughtAt: [] },
    Bottle: { lane: [], since: [], slot: [] },
    Bullet: { lane: [], since: [], slot: [] },
    feints: createTimers(world),
    fuses: createFuses(world),
    stuns: createStuns(world),
    fireRates: createFireRates(world),
    holds: createHolds(world),
    prop: addEntity(world),
    ammunition: GATLING.rounds,
    volleys: 0,
    bottles: 0,
    tumblers: 0,
    bonusWon: false,
  };
  hunt.fireRates.add(hunt.prop, { interval: GATLING.interval });
  hunt.holds.add(hunt.prop, { duration: SAFE.hold });
  return hunt;
}

export const isLive = (hunt: Hunt, kind: Round['kind']) => hunt.phase === 'live' && hunt.round.kind === kind;
