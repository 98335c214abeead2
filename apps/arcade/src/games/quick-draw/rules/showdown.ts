import { createRandom, createTimers, type Action, type Random, type TimerEvent, type Timers } from '@sundown/core';
import { addComponent, addEntity, createWorld, query, removeComponent, type World } from 'bitecs';
import type { ShowdownEvent } from './events.ts';
import type { Result } from './result.ts';

/** A cue that no frame reports counts as shown after this long, which is more than two stalled frames can take. */
const SHOWN_AT_LATEST = 1200;

/** Something to react to: a draw, a lobbed stick, a guard's look, a duel's signal. */
interface Cue {
  /** The value of the `SHOWN` action that answers it. Never reused. */
  id: number[];
  raisedAt: number[];
  /** Infinity until a frame has shown it. */
  shownAt: number[];
  /** How long after it is shown the entity's deadline falls. */
  window: number[];
}

/** What every mode has: a world, two clocks, and the action in hand. */
export interface Showdown {
  readonly world: World;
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
  events: ShowdownEvent[];
  result: Result | undefined;
}

export type System<State> = (state: State) => void;

export function createShowdown(seed: number): Showdown {
  const world = createWorld();
  return {
    world,
    random: createRandom(seed, 'quick-draw'),
    Cue: { id: [], raisedAt: [], shownAt: [], window: [] },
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
    events: [],
    result: undefined,
  };
}

/** The entities with a component, by id, because the order of a query depends on who else has queried. */
export function entitiesWith({ world }: Showdown, component: object): number[] {
  return [...query(world, [component])].sort((first, second) => first - second);
}

/** Every timer counts from the start of play, so one for a moment that has passed still reports that moment. */
export function setTimer({ timers, now }: Showdown, entity: number, at: number) {
  timers.add(entity, { duration: at, elapsed: now });
}

export function setDeadline({ deadlines, settled }: Showdown, entity: number, at: number) {
  deadlines.add(entity, { duration: at, elapsed: settled });
}

/** When the entity's timer ran out, if it just has. Only the first system to ask is told. */
export function takeDue(showdown: Showdown, entity: number): number | undefined {
  const timer = showdown.due.find((event) => event.entity === entity);
  if (timer) showdown.due = showdown.due.filter((event) => event !== timer);
  return timer && showdown.now - timer.age;
}

/** When the entity's deadline fell, if it has just settled. */
export function expiredAt({ expired, settled }: Showdown, entity: number): number | undefined {
  const deadline = expired.find((event) => event.entity === entity);
  return deadline && settled - deadline.age;
}

/** The action in hand, if it is a control going down. */
export function pressOf({ action }: Showdown): Action | undefined {
  return action && action.type >= 0 && action.value > 0 ? action : undefined;
}

/** Asks the view to show a cue and to answer with `SHOWN`, which starts the entity's window. */
export function raiseCue(showdown: Showdown, entity: number, window: number) {
  const { world, Cue, now } = showdown;
  addComponent(world, entity, Cue);
  Cue.id[entity] = ++showdown.cuesRaised;
  Cue.raisedAt[entity] = now;
  Cue.shownAt[entity] = Infinity;
  Cue.window[entity] = window;
  setDeadline(showdown, entity, now + SHOWN_AT_LATEST + window);
  showdown.events.push({ type: 'cue', id: Cue.id[entity] });
}

/** Takes back whatever was planned for an entity. */
export function cancel({ world, Cue, timers, deadlines }: Showdown, entity: number) {
  removeComponent(world, entity, Cue);
  Cue.shownAt[entity] = Infinity;
  timers.remove(entity);
  deadlines.remove(entity);
}

/** How long after its cue was shown an entity was answered at `at`. Below 0, that was too soon. */
export function reactionTo({ Cue }: Showdown, entity: number, at: number): number {
  return at - (Cue.shownAt[entity] ?? Infinity);
}

export function stalledBetween({ stalls }: Showdown, from: number, to: number): boolean {
  return (stalls.findLast((stall) => stall <= to) ?? -1) >= from;
}
