import { createRandom, createTimers, type Action, type Random, type TimerEvent, type Timers } from '@sundown/core';
import { addEntity, createWorld, query, type World } from 'bitecs';
import type { ShowdownEvent } from './events.ts';
import type { Result } from './result.ts';
import type { Switches } from './versions.ts';

/** Something to react to: a draw, a lobbed stick, a guard's look, a duel's signal. */
interface Cue {
  /** The value of the `SHOWN` action that answers it. Never reused. */
  id: number[];
  raisedAt: number[];
  /** Infinity until a frame has shown it. */
  shownAt: number[];
  /** How long after it is shown the entity's deadline falls. */
  window: number[];
  /** Whether its report, or a press while it was up, came so late that the reaction can't be trusted. */
  lagged: boolean[];
}

/** What is known of the screen's reports of cues. */
interface Audit {
  readonly reported: Set<number>;
  /** When the last pause came, and how many cues had been raised by then. */
  pausedAt: number;
  cuesAtPause: number;
  /** The first thing that no page could have sent. */
  finding?: string;
}

/** What every mode has: a world, two clocks, and the action in hand. */
export interface Showdown {
  readonly world: World;
  readonly switches: Switches;
  readonly random: Random;
  readonly Cue: Cue;
  /** Carries the timer or deadline that leads from one phase to the next. */
  readonly director: number;
  /** The action that the systems are running for. They also run once without one, at the end of each step. */
  action: Action | undefined;
  /** The end of the step in progress. */
  stepEnd: number;
  /** Play time, as far as the systems have come. */
  now: number;
  /** The time before which no more presses are expected. It trails `now` by at most `LATE_PRESS`. */
  settled: number;
  /** How far each clock has just moved. */
  readonly moved: { now: number; settled: number };
  /** Run on `now`, for what happens whatever the player does. */
  readonly timers: Timers;
  /** Run on `settled`, for what a press can beat. */
  readonly deadlines: Timers;
  /** The timers and the deadlines that have just run out. */
  due: readonly TimerEvent[];
  expired: readonly TimerEvent[];
  cuesRaised: number;
  /** When play time was dropped from a frame that took too long. */
  readonly stalls: number[];
  readonly audit: Audit;
  events: ShowdownEvent[];
  result: Result | undefined;
}

export type System<State> = (state: State) => void;

export function createShowdown(seed: number, switches: Switches): Showdown {
  const world = createWorld();
  return {
    world,
    switches,
    random: createRandom(seed, 'quick-draw'),
    Cue: { id: [], raisedAt: [], shownAt: [], window: [], lagged: [] },
    director: addEntity(world),
    action: undefined,
    stepEnd: 0,
    now: 0,
    settled: 0,
    moved: { now: 0, settled: 0 },
    timers: createTimers(world),
    deadlines: createTimers(world),
    due: [],
    expired: [],
    cuesRaised: 0,
    stalls: [],
    audit: { reported: new Set(), pausedAt: 0, cuesAtPause: 0 },
    events: [],
    result: undefined,
  };
}

/** The entities with a component, by id, because the order of a query depends on who else has queried. */
export function entitiesWith({ world }: Showdown, component: object): number[] {
  return [...query(world, [component])].sort((first, second) => first - second);
}

/** The action in hand, if it is a control going down. */
export function pressOf({ action }: Showdown): Action | undefined {
  return action && action.type >= 0 && action.value > 0 ? action : undefined;
}
