// The world of one game: a guard, and a robber for each seat.
import { createRandom, createTimers } from '@sundown/core';
import { addComponent, addEntity, createWorld } from 'bitecs';
import type { Setup } from '../../contract.ts';
import { createMind } from './computer.ts';
import { createGuard, type Phase } from './guard.ts';
import { COUNT_IN, TUMBLER } from './tuning.ts';

export type HeistEvent =
  | { type: Phase | 'feint' | 'over' }
  | { type: 'tumbler' | 'caught' | 'closeCall'; seat: number };

/** What has happened, and waits to be judged until no earlier press can arrive. */
export type Change = { at: number } & ({ phase: Phase } | { robber: number; isDown: boolean });

const column = (): number[] => [];

export function createHeist({ seats, seed }: Setup) {
  const world = createWorld();
  const components = {
    /** The button as last heard of, ahead of the judging. */
    Button: { isDown: column(), changedAt: column() },
    Robber: {
      seat: column(),
      isHolding: column(),
      releasedAt: column(),
      /** When the guard's latest turn reached, or will reach, this robber. */
      seenAt: column(),
      /** How long before that the robber let go: negative if too late, and 0 if it was not during the turn. */
      margin: column(),
    },
    /** `work` is in milliseconds of cracking at the plain speed. */
    Safe: { work: column() },
    Tally: { caught: column(), closeCalls: column(), daring: column() },
    /** Hands are up. Once the guard has turned away, a timer runs on the robber. */
    Caught: {},
  };
  const robbers = seats.map((_, seat) => {
    const robber = addEntity(world);
    for (const component of [components.Button, components.Robber, components.Safe, components.Tally]) {
      addComponent(world, robber, component);
      for (const values of Object.values(component)) values[robber] = 0;
    }
    components.Robber.seat[robber] = seat;
    return robber;
  });
  const state = {
    /** Play time, less the waits after pauses. The guard and the computers live by it. */
    now: 0,
    /** The safes live by this clock, which trails `now` so that a late press counts at its own time. */
    judged: { time: 0, phase: 'doze' as Phase, turnedAt: 0 },
    changes: [] as Change[],
    /** The wait after a pause. A press before `endsAt`, which is play time, counts as made at `pausedAt`. */
    resume: { pausedAt: 0, endsAt: 0, left: 0, count: 0, waited: 0 },
    guard: createGuard(seed),
    minds: seats.map((_, seat) => createMind(createRandom(seed, `computer ${seat}`))),
    /** The seats that sent what no button can. */
    suspects: new Set<number>(),
    isOver: false,
  };
  const handsUp = createTimers(world);
  return { world, components, ...components, robbers, state, handsUp, events: [] as HeistEvent[] };
}

export type Heist = ReturnType<typeof createHeist>;

export const tumblersOf = ({ Safe }: Heist, robber: number) => Math.floor(Safe.work[robber] / TUMBLER);

/** How long the robbers have been at it. */
export const timeOnTheJob = ({ state }: Heist) => Math.max(state.judged.time - COUNT_IN, 0);
