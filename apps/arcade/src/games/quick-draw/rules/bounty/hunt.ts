import { createFireRates, createFuses, createHolds, createStuns, createTimers, entitiesWith } from '@sundown/core';
import { addComponent, addEntity } from 'bitecs';
import type { Setup } from '../../../contract.ts';
import { createStreet, type Round } from '../street/street.ts';
import { roundsOf, type Poster } from './posters.ts';

const TOP_MULTIPLIER = 5;

/** All in milliseconds, unless they count something. */
export const STICK = { cook: [500, 900], fromLob: 1150, flightBack: 320 } as const;
export const BOSS = { stun: 1200, followUpPoints: 200 };
export const GATLING = {
  interval: 70,
  bullets: 125,
  flight: 140,
  volleys: 12,
  bottlesAVolley: 3,
  betweenVolleys: [950, 1450],
  bottleInAir: 1350,
  points: 150,
  bottlesToWin: 27,
} as const;
export const SAFE = { lane: 1, tumblers: 3, hold: 2200, limit: 24_000, stare: [500, 1100], points: 1500 } as const;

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

export function createHunt(setup: Setup, poster: Poster) {
  const rounds = roundsOf(poster);
  const street = createStreet(setup, rounds[0], TOP_MULTIPLIER);
  const { world, player } = street;
  const hunt = {
    mode: 'bounty' as const,
    ...street,
    poster,
    rounds,

    /** The lanes whose keys a player has down, the latest last. */
    Keys: { held: [] as number[][] },
    /** The hits that a boss can still take. */
    Boss: { health: [] as number[] },
    Stick: { thrower: [], place: [], since: [], caughtAt: [] } as Stick,
    Bottle: { lane: [], since: [], slot: [] } as Flight,
    Bullet: { lane: [], since: [], slot: [] } as Flight,
    /** The bullets left, the volleys tossed and the bottles broken. */
    Gatling: { ammunition: [] as number[], volleys: [] as number[], bottles: [] as number[] },
    Safe: { tumblers: [] as number[] },
    feints: createTimers(world),
    fuses: createFuses(world),
    stuns: createStuns(world),
    fireRates: createFireRates(world),
    holds: createHolds(world),
    gatling: addEntity(world),
    safe: addEntity(world),

    /** `stage` is which of `rounds` is in play. */
    flow: Object.assign(street.flow, { stage: 0, bonusWon: false }),
  };
  const { Keys, Gatling, Safe, gatling, safe } = hunt;
  addComponent(world, player, Keys);
  Keys.held[player] = [];
  addComponent(world, gatling, Gatling);
  Gatling.ammunition[gatling] = GATLING.bullets;
  Gatling.volleys[gatling] = Gatling.bottles[gatling] = 0;
  hunt.fireRates.add(gatling, { interval: GATLING.interval });
  addComponent(world, safe, Safe);
  Safe.tumblers[safe] = 0;
  hunt.holds.add(safe, { duration: SAFE.hold });
  return hunt;
}

export type Hunt = ReturnType<typeof createHunt>;

export const isLive = ({ flow }: Hunt, kind: Round['kind']) => flow.phase === 'live' && flow.round.kind === kind;

export const heldKeys = ({ Keys, player }: Hunt) => Keys.held[player];

/** Undefined until the boss has come on. */
export const bossOf = ({ world, Boss }: Hunt) => entitiesWith(world, Boss).at(0);

export function bossHealthOf(hunt: Hunt): number {
  const boss = bossOf(hunt);
  return boss === undefined ? hunt.poster.health : hunt.Boss.health[boss];
}

export const wavesOf = ({ rounds }: Hunt) => rounds.filter(({ kind }) => kind === 'wave').length;
