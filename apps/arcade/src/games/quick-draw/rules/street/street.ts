import { entitiesWith } from '@sundown/core';
import { addComponent, hasComponent } from 'bitecs';
import type { Setup } from '../../../contract.ts';
import { addPlayer, createBase } from '../base/base.ts';
import type { Role } from '../base/roles.ts';
import { setTimer } from '../base/timers.ts';

export const LANES = [0, 1, 2] as const;
export const LIVES = 3;

/**
 * Everyone goes from `arriving` to `waiting` to `drawn`, which for townsfolk is hands up, for a thrower a lit stick
 * and for a guard a look. `holstered`, `fired` and `down` take no more part in the round.
 */
export type Stance = 'arriving' | 'waiting' | 'drawn' | 'stunned' | 'holstered' | 'fired' | 'down';

/** Someone standing in a lane. */
interface Figure {
  /** Tells figures apart, as entity ids are reused. */
  serial: number[];
  /** Its place among its round's roles. Random choices go through the figures in this order. */
  order: number[];
  lane: number[];
  role: Role[];
  stance: Stance[];
}

/** What a round can be the first to show. */
export type Idea = Exclude<Role, 'guard'> | 'gatling' | 'safe' | 'gang';

export interface Round {
  kind: 'wave' | 'boss' | 'gatling' | 'safe';
  /** In no order: their lanes are shuffled. */
  roles: readonly Role[];
  window: number;
  /** How long before it starts its figures walk in. */
  entrance: number;
  /** In Bounty Hunt, what it is the first to show. */
  teaches?: Idea;
}

interface StreetFlow {
  /** A round is `over` for one run of the systems, in which the mode plans the next. */
  phase: 'break' | 'entrance' | 'live' | 'over';
  /** The one in play, or from its break on the one to come. */
  round: Round;
  /** When the round started or was last resumed. Earlier presses count for nothing. */
  liveFrom: number;
  /** When someone last fell or fired, and in which lane if it was by a fair hit. */
  lastShot: { at: number; fairLane?: number };
  /** Whether the round has cost no life so far. */
  flawless: boolean;
  wave: number;
  perfectWaves: number;
  figuresMade: number;
}

/** Three lanes and three lives: what Classic and Bounty Hunt share. `topMultiplier` is the most that a streak multiplies points by. */
export function createStreet(setup: Setup, firstRound: Round, topMultiplier: number) {
  if (setup.seats.length !== 1) throw new Error(`This mode of Quick Draw has one seat, not ${setup.seats.length}.`);
  const base = createBase(setup);
  const player = addPlayer(base, 0, setup.seats[0].computer !== undefined);
  const Lives = { count: [] as number[] };
  addComponent(base.world, player, Lives);
  Lives.count[player] = LIVES;
  setTimer(base, base.phaseTimer, 0);
  const flow: StreetFlow = {
    phase: 'break',
    // A copy, as restoring from bytes writes into the objects that the state began with.
    round: { ...firstRound, roles: [...firstRound.roles] },
    liveFrom: 0,
    lastShot: { at: 0 },
    flawless: true,
    wave: 0,
    perfectWaves: 0,
    figuresMade: 0,
  };
  return {
    ...base,
    player,
    topMultiplier,
    Lives,
    Figure: { serial: [], order: [], lane: [], role: [], stance: [] } as Figure,
    /** Tags a figure that still takes part in the round. */
    Standing: {},
    /** Tags a figure whose draw a pause has let the player see, which makes it worth the least. */
    Spoiled: {},
    flow: Object.assign(base.flow, flow),
  };
}

export type Street = ReturnType<typeof createStreet>;

export const componentsOf = ({ Lives, Figure, Standing, Spoiled }: Street) => ({ Lives, Figure, Standing, Spoiled });

/** The figures that have all these tags, in their round's order. */
export function figuresOf({ world, Figure }: Street, ...tags: object[]): number[] {
  return entitiesWith(world, Figure, ...tags).sort((first, second) => Figure.order[first] - Figure.order[second]);
}

export const standingFigures = (street: Street) => figuresOf(street, street.Standing);

export function figureAs(street: Street, role: Role): number | undefined {
  return figuresOf(street).find((figure) => street.Figure.role[figure] === role);
}

export const isSpoiled = ({ world, Spoiled }: Street, figure: number) => hasComponent(world, figure, Spoiled);
export const ledgerOf = ({ Player, player }: Street) => Player.ledger[player];
export const livesOf = ({ Lives, player }: Street) => Lives.count[player];
