// A seeded search for the fastest time trial. It plans a few seconds ahead, improves the plan by trial and error on the
// real rules, drives the first moment of it, and plans again. The time that it reports is that of its log, replayed.
import { isDeepStrictEqual } from 'node:util';
import { createRandom, createSession, type Action } from '@sundown/core';
import { FULL_PRESS, STEP } from '../../../contract.ts';
import { nextGateTravel } from '../../rules/mechanics/kart.ts';
import { UNDER_WAY } from '../../rules/schedule.ts';
import { startRally } from '../../rules/simulation.ts';
import { ActionType, CONTROLS, type Controls } from '../../rules/world/controls.ts';
import { usualSeats } from '../../rules/world/entrants.ts';
import { setControl } from '../../rules/world/input.ts';
import { COUNT_IN, LAPS } from '../../rules/world/lengths.ts';
import type { RallyOptions } from '../../rules/world/options.ts';
import type { RaceWorld } from '../../rules/world/race-world.ts';
import { boostLeft, spurFill } from '../../rules/world/readouts.ts';
import { DRIFT } from '../../rules/world/tuning.ts';
import { controlsOf, DRIVING, type Move, PLAIN_MOVE, TRICKS } from './moves.ts';

const STEPS_A_MOVE = 32;
const MOVES_AHEAD = 9;
/** Changes to the plan that are tried before each move. With 30, luck at a hazard moves a time by up to 4%. */
const TRIES = 100;

/** `pressGap` is the least time between two drift presses, and `wallCost` the metres that a step on a wall costs. */
const STYLES = {
  /** Any control may change in every step. */
  free: { mutations: [...DRIVING, ...TRICKS], pressGap: 0, wallCost: 0 },
  /** The same, held to two drift presses a second. */
  held: { mutations: [...DRIVING, ...TRICKS], pressGap: 500, wallCost: 0 },
  /** Held too, and without flicker, brake, rescue or walls. */
  clean: { mutations: DRIVING, pressGap: 500, wallCost: 1 },
};

export interface Search {
  track: string;
  style: keyof typeof STYLES;
  rulesVersion: number;
  seed?: number;
}

/** Milliseconds, up to those of the top tier. */
function driftCharge({ Drift, timers: { driftTier } }: RaceWorld, kart: number): number {
  const { direction, tier } = Drift[kart];
  if (direction === 0) return 0;
  return driftTier.has(kart) ? DRIFT.tiers[tier] - driftTier.Timer.remaining[kart] : DRIFT.tiers[tier - 1];
}

/** How far a kart has got, in metres, with what its speed and its unspent boosts will add. */
function promiseOf(race: RaceWorld, kart: number): number {
  const reached = Math.min(race.Travel[kart].travelled, nextGateTravel(race, kart));
  const boosts = boostLeft(race, kart) + 0.5 * driftCharge(race, kart) + 1000 * spurFill(race, kart);
  return reached + 0.4 * race.Motion[kart].speed + 0.007 * boosts;
}

/** Returns the race time at the end of the last lap. */
export function search({ track, style, rulesVersion, seed = 1 }: Search) {
  const { mutations, pressGap, wallCost } = STYLES[style];
  const body = 'jackrabbit';
  const options: RallyOptions = { mode: 'trial', players: '1', track, kart: body, kart2: body, level: 'easy' };
  const random = createRandom(seed, `search ${track}`);
  const setup = { options, seed, rulesVersion, seats: usualSeats(options) };
  const rally = startRally(setup);
  const { race, snapshots } = rally;
  const [kart] = race.karts();
  const log: Action[] = [{ step: 350, at: 2800, player: 0, type: ActionType.accelerate, value: FULL_PRESS }];
  const endOf = ({ timing }: RaceWorld) => timing.Racer.lapEnds[kart].at(LAPS - 1);
  let pressedAt = -Infinity;

  function set(control: keyof Controls, value: number, record?: Action[]) {
    if (value === race.Input[kart].held[control]) return;
    const at = COUNT_IN + race.state.time;
    setControl(race.Input[kart], control, value, race.state.time);
    record?.push({ step: at / STEP, at, player: 0, type: ActionType[control], value });
  }

  /** Returns how many steps were spent on a wall. */
  function drive(move: Move, record?: Action[]): number {
    let scrapes = 0;
    for (let count = 0; count < STEPS_A_MOVE && endOf(race) === undefined; count++) {
      const controls = controlsOf(race, kart, move, race.state.time - pressedAt >= pressGap);
      if (controls.presses) {
        pressedAt = race.state.time;
        set('drift', 0, record);
      }
      for (const control of CONTROLS) set(control, controls[control], record);
      race.state.time += STEP;
      for (const system of UNDER_WAY) system(race);
      race.events.length = 0;
      scrapes += Number(race.Motion[kart].scraping);
    }
    return scrapes;
  }

  function mutated(plan: readonly Move[]): Move[] {
    const from = random.int(0, MOVES_AHEAD - 2);
    const to = from + random.int(0, 5);
    const change = random.pick(mutations)(random, plan[from]);
    const changed = plan.map((move, index) => (index < from || index > to ? move : { ...move, ...change }));
    return random.chance(0.3) ? mutated(changed) : changed;
  }

  const save = (scrapes: number) => ({ snapshot: snapshots.take(), pressedAt, scrapes });

  /** Goes back to a saved game and drives on. Returns how many steps were spent on a wall, before and since. */
  function driveFrom(saved: ReturnType<typeof save>, moves: readonly Move[]): number {
    snapshots.restore(saved.snapshot);
    ({ pressedAt } = saved);
    return moves.reduce((sum, move) => sum + drive(move), saved.scrapes);
  }

  function improved(first: Move[]): Move[] {
    /** The game before each move of the best plan, as far as is needed. A changed plan is driven from its first change. */
    const before = [save(0)];
    let best = { plan: first, value: worth(first, 0) };

    function worth(plan: readonly Move[], from: number) {
      for (let index = before.length - 1; index < from; index++) {
        before.push(save(driveFrom(before[index], [plan[index]])));
      }
      const scrapes = driveFrom(before[from], plan.slice(from));
      const end = endOf(race);
      return (end === undefined ? promiseOf(race, kart) : 1e6 - end / 30) - wallCost * scrapes;
    }

    for (let count = 0; count < TRIES; count++) {
      const plan = mutated(best.plan);
      const from = plan.findIndex((move, index) => !isDeepStrictEqual(move, best.plan[index]));
      if (from < 0) continue;
      const value = worth(plan, from);
      if (value > best.value) {
        best = { plan, value };
        before.length = from + 1;
      }
    }
    driveFrom(before[0], []);
    return best.plan;
  }

  // No ghost is recorded, as every snapshot would have to copy it.
  race.isTrial = false;
  createSession(rally, { actions: [...log] }).skipTo(COUNT_IN / STEP);
  let plan = Array.from({ length: MOVES_AHEAD }, () => PLAIN_MOVE);
  while (endOf(race) === undefined) {
    const [next, ...rest] = improved(plan);
    drive(next, log);
    plan = [...rest, PLAIN_MOVE];
  }

  const replay = startRally(setup);
  createSession(replay, { actions: log }).skipTo((COUNT_IN + race.state.time) / STEP);
  const [found, replayed] = [endOf(race), endOf(replay.race)];
  if (replayed !== found) throw new Error(`The search found ${found} ms, but its log replays to ${replayed}`);
  return found!;
}
