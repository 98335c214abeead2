import { createLedger, type Ledger } from '@sundown/core';
import { setTimer } from '../cues/clocks.ts';
import type { Shot } from '../result.ts';
import type { Role } from '../roles.ts';
import { createShowdown, type Showdown } from '../showdown.ts';
import type { Switches } from '../versions.ts';

export const LANES = [0, 1, 2] as const;
export const LIVES = 3;

/**
 * Everyone goes from `arriving` to `waiting` to `drawn`, which for townsfolk is hands up, for a thrower a lit stick
 * and for a guard a look. `holstered`, `fired` and `down` take no more part in the round.
 */
export type Stance = 'arriving' | 'waiting' | 'drawn' | 'stunned' | 'holstered' | 'fired' | 'down';

const STANDING: readonly Stance[] = ['waiting', 'drawn', 'stunned'];

/** Someone standing in a lane. */
interface Figure {
  /** Tells figures apart, as entity ids are reused. */
  serial: number[];
  lane: number[];
  role: Role[];
  stance: Stance[];
  /** True once a pause has let the player see its draw, which makes it worth the least. */
  spoiled: boolean[];
}

export interface Round {
  kind: 'wave' | 'boss' | 'gatling' | 'safe';
  /** In no order: their lanes are shuffled. */
  roles: readonly Role[];
  window: number;
  /** How long before it starts its figures walk in. */
  entrance: number;
}

/** Three lanes and three lives: what Classic and Bounty Hunt share. */
export interface Street extends Showdown {
  readonly Figure: Figure;
  /** The entities with a `Figure`, in an order that no query can change. */
  figures: number[];
  readonly ledger: Ledger<'draws' | 'bonus'>;
  /** The most that a streak multiplies points by. */
  readonly topMultiplier: number;
  readonly shots: Shot[];
  /** A round is `over` for one run of the systems, in which the mode plans the next. */
  phase: 'break' | 'entrance' | 'live' | 'over';
  /** The one in play, or from its break on the one to come. */
  round: Round;
  /** When the round started or was last resumed. Earlier presses count for nothing. */
  liveFrom: number;
  /** When someone last fell or fired, and in which lane if it was by a fair hit. */
  lastBlow: { at: number; fairLane?: number };
  /** Whether the round has cost no life so far. */
  flawless: boolean;
  lives: number;
  wave: number;
  perfectWaves: number;
  figuresMade: number;
}

export function createStreet(seed: number, switches: Switches, round: Round, topMultiplier: number): Street {
  const showdown = createShowdown(seed, switches);
  setTimer(showdown, showdown.director, 0);
  return {
    ...showdown,
    Figure: { serial: [], lane: [], role: [], stance: [], spoiled: [] },
    figures: [],
    ledger: createLedger({ lines: ['draws', 'bonus'] }),
    topMultiplier,
    shots: [],
    phase: 'break',
    round,
    liveFrom: 0,
    lastBlow: { at: 0 },
    flawless: true,
    lives: LIVES,
    wave: 0,
    perfectWaves: 0,
    figuresMade: 0,
  };
}

/** Those who still take part in the round. */
export function standingFigures({ figures, Figure }: Street): number[] {
  return figures.filter((figure) => STANDING.includes(Figure.stance[figure]));
}

export function figureAs({ figures, Figure }: Street, role: Role): number | undefined {
  return figures.find((figure) => Figure.role[figure] === role);
}
