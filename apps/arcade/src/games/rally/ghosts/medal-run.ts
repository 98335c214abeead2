// A medal's ghost is a time trial that the computer drives by the rules, easing off to arrive at the medal's time.
import { clamp, lerp } from '@sundown/core';
import { STEP, type Character } from '../../contract.ts';
import type { Medal, RallyResult } from '../rules/results/result.ts';
import { startRally, type Rally } from '../rules/simulation.ts';
import { COUNT_IN, LAPS } from '../rules/world/lengths.ts';
import type { RallyOptions } from '../rules/world/options.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import { RULES_VERSION } from '../rules/world/versions.ts';

/** `launch` is the milliseconds that each allows for the start, so that a beginner keeps the slower ones in sight. */
const DRIVERS: Record<Medal, { character: Character; launch: number }> = {
  gold: { character: 'ruby', launch: 0 },
  silver: { character: 'slim', launch: 1200 },
  bronze: { character: 'gus', launch: 2200 },
};

/** Milliseconds under the medal's time that are near enough. Never over, so that beating the ghost wins the medal. */
const NEAR_ENOUGH = 50;
/** The share of top speed that it gives up for each second by which it is ahead of an even pace. */
const EASING = 0.2;
/** It aims to be this early, and spends that by coasting before the line. */
const IN_HAND = 400; // ms
/**
 * It searches the last `stretches` metres for the point at which to drop to `share` of its pace. The second, shorter
 * search makes up for a boost that upsets the first.
 */
const COASTING = { stretches: [220, 50], share: 0.72, mostTries: 6 }; // m
/** Each drive has another seed, and so other mistakes. */
const MOST_DRIVES = 10;
const MOST_CORRECTION = 3000; // ms
const SLOWEST_PACE = 0.4; // share of top speed
const SLICE = 300; // steps

const timeOf = ({ races }: RallyResult) => races[0].rows[0].time ?? Infinity;
const metresLeft = (race: RaceWorld) => LAPS * race.track.length - race.Travel[race.karts()[0]].travelled;

/** The share of top speed that keeps to an even pace, for arriving at the race time `due`. */
function paceFor(race: RaceWorld, launch: number, due: number) {
  const share = 1 - metresLeft(race) / (LAPS * race.track.length);
  const ahead = lerp(launch, due, share) - Math.max(0, race.state.time);
  return clamp(1 - (EASING * ahead) / 1000, SLOWEST_PACE, 1);
}

/** Drives to the end, or until `short` metres before the line. */
function* driveOn(simulation: Rally, pace: () => number, short = -Infinity) {
  const { race } = simulation;
  for (let step = 1; !simulation.result() && metresLeft(race) > short; step++) {
    const pilot = race.Pilot[race.karts()[0]];
    pilot.pace = pace();
    // Boosts would undo the easing, so it drifts and spurs only when it is flat out.
    pilot.daring = pilot.pace === 1;
    simulation.step([], COUNT_IN + race.state.time + STEP);
    if (step % SLICE === 0) yield;
  }
}

/** Yields between slices of the work. If the computer can't reach the `goal`, this is its fastest try. */
export function* driveForMedal(options: RallyOptions, medal: Medal, goal: number): Generator<void, RallyResult> {
  const { character, launch } = DRIVERS[medal];
  const seats = [{ character, computer: 'hard' as const, choices: { kart: 'mustang' } }];
  /** Any time over the goal is worse than any time under it. */
  const missOf = (result: RallyResult) => (timeOf(result) <= goal ? goal - timeOf(result) : timeOf(result));
  let best: RallyResult | undefined;
  let due = goal - IN_HAND;
  for (let seed = 0; seed < MOST_DRIVES; seed++) {
    const simulation = startRally({ options, seats, seed, rulesVersion: RULES_VERSION });
    const { race, snapshots } = simulation;
    let pace = () => paceFor(race, launch, due);
    let miss = 0;
    for (const stretch of COASTING.stretches) {
      yield* driveOn(simulation, pace, stretch);
      const [snapshot, before, coasting] = [snapshots.take(), pace, COASTING.share * pace()];
      const coastingFrom = (metres: number) => () => (metresLeft(race) > metres ? before() : coasting);
      // Metres before the line.
      let [coastAt, tooLate, tooSoon] = [0, 0, stretch];
      for (let tries = 0; tries < COASTING.mostTries && tooLate < tooSoon; tries++) {
        yield* driveOn(simulation, coastingFrom(coastAt));
        const result = simulation.result()!;
        if (missOf(result) <= NEAR_ENOUGH) return result;
        if (!best || missOf(result) < missOf(best)) best = structuredClone(result);
        miss = timeOf(result) - goal;
        if (miss > 0) tooSoon = coastAt;
        else tooLate = coastAt;
        coastAt = (tooLate + tooSoon) / 2;
        snapshots.restore(snapshot);
      }
      pace = coastingFrom(tooLate);
    }
    due -= Math.min(miss, MOST_CORRECTION) + (miss > 0 ? IN_HAND : 0);
  }
  return best!;
}
