// What the lesson does to the race, so that whatever it asks for can be done at once.
import { clamp } from '@sundown/core';
import { STEP } from '../../../contract.ts';
import { approach } from '../../tracks/geometry.ts';
import { specOf } from '../mechanics/kart.ts';
import { setControl } from '../world/input.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { kartOf, ropeOf } from '../world/readouts.ts';
import { CRATE, STEP_SECONDS } from '../world/tuning.ts';
import { COACH, LEARNER, type Progress } from './state.ts';

/** The coach goes flat out at the near gap and waits at the far one, which is still within a lasso's range. */
const LEAD = { near: 14, far: 42, speed: 36, pull: 25 }; // m; m; m/s; m/s²
/** A learner who goes the wrong way for this long is turned round. */
const TURN_ROUND_AFTER = 1800; // ms

/** She keeps just ahead at any speed, until she has been roped. */
export function leadTheWay(race: RaceWorld, { skill, verdict }: Progress) {
  const coach = kartOf(race, COACH);
  const gap = race.Travel[coach].travelled - race.Travel[kartOf(race, LEARNER)].travelled;
  const isRoped = skill === 'lasso' && verdict === 'learnt';
  const speed = LEAD.speed * (isRoped ? 0.5 : clamp((LEAD.far - gap) / (LEAD.far - LEAD.near), 0, 1));
  race.Pilot[coach].pace = speed / specOf(race, coach).topSpeed;
  race.Motion[coach].speed = approach(race.Motion[coach].speed, speed, LEAD.pull * STEP_SECONDS);
  race.timers.stuck.remove(coach);
  race.spurs.use(coach);
}

/** Crates are out only while one is wanted, and hold a lasso. One that misses is replaced. */
export function supplyItems(race: RaceWorld, { skill, verdict }: Progress) {
  const kart = kartOf(race, LEARNER);
  const slot = race.ItemSlot[kart];
  if (skill !== 'crate') for (const crate of race.crates()) race.timers.crate.add(crate, { duration: CRATE.roll });
  if (slot.item || (skill === 'lasso' && !verdict && ropeOf(race, kart) === undefined)) slot.item = 'lasso';
}

export function turnRound(race: RaceWorld, progress: Progress) {
  const kart = kartOf(race, LEARNER);
  progress.lost = race.Travel[kart].warning ? progress.lost + STEP : 0;
  if (progress.lost < TURN_ROUND_AFTER) return;
  progress.lost = 0;
  for (const value of [1, 0]) setControl(race.Input[kart], 'rescue', value, race.state.time);
}
