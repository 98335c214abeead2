import { clamp, createRandom, type Random } from '@sundown/core';
import { addComponent } from 'bitecs';
import { FULL_PRESS, STEP } from '../../../contract.ts';
import type { Pilot, Skill } from '../components.ts';
import { releasedControls, type Controls } from '../controls.ts';
import { specOf } from '../kart.ts';
import type { Race } from '../race.ts';
import { HANDICAPS } from '../tuning.ts';
import { wantsItemHeld, wantsSpur } from './items.ts';
import { chooseLane, neededTurn } from './line.ts';
import { chooseDrift, wheelFor } from './wheel.ts';

const THINK_EVERY = 5 * STEP; // ms
const MEAN_MOOD = 2500; // ms between changes of mind about drifting and the lane
const MEAN_BLUNDER = 900; // ms
const BLUNDER_WIDTH = 9; // m
const LANE_SPREAD = 3; // m either side of the racing line, for a pilot without any flair
/** A lead or a lag of this much brings out all of a pilot's mercy. */
const MERCY_GAP = 90; // m
/** When it presses the accelerator for a start boost. */
const REV_AT = -220; // ms

export function createPilot(skill: Skill, random: Random): Pilot {
  const daring = random.chance(skill.flair);
  return {
    skill,
    random,
    pending: [],
    lane: 0,
    favouriteLane: 0,
    daring,
    blunder: 0,
    cutting: false,
    slide: 0,
    intent: 0,
  };
}

export function seatPilot(race: Race, kart: number, skill: Skill) {
  addComponent(race.world, kart, race.Pilot);
  race.Pilot[kart] = createPilot(skill, createRandom(race.seed, `${race.track.plan.key} pilot ${kart}`));
}

function changeMood(pilot: Pilot) {
  const { random, skill } = pilot;
  const onceIn = (mean: number) => random.chance(THINK_EVERY / mean);
  if (onceIn(MEAN_MOOD)) {
    pilot.daring = random.chance(skill.flair);
    pilot.favouriteLane = random.between(-LANE_SPREAD, LANE_SPREAD) * (1 - skill.flair);
  }
  if (onceIn(skill.focus)) pilot.blunder = random.pick([-BLUNDER_WIDTH, BLUNDER_WIDTH]);
  else if (onceIn(MEAN_BLUNDER)) pilot.blunder = 0;
}

/** Catching up is no more than pressing the accelerator further: a rival's kart is never faster than a player's. */
function pedalFor(race: Race, kart: number, { skill }: Pilot): number {
  const people = race.karts.filter((each) => race.Entrant[each].player !== null && !race.Pilot[each]);
  const leader = Math.max(...people.map((person) => race.Progress[person].travelled));
  const lag = people.length > 0 ? (leader - race.Progress[kart].travelled) / MERCY_GAP : 0;
  const pace = skill.pace - (HANDICAPS[race.Entrant[kart].character] ?? 0) + skill.mercy * clamp(lag, -1, 1);
  if (pace >= 1 || race.Motion[kart].speed < pace * specOf(race, kart).topSpeed) return FULL_PRESS;
  return Math.floor(pace * FULL_PRESS);
}

function decide(race: Race, kart: number, pilot: Pilot): Controls {
  const controls = releasedControls();
  const actsAt = race.time + pilot.skill.reaction;
  if (race.time < 0) {
    controls.accelerate = actsAt >= (pilot.daring ? REV_AT : pilot.skill.reaction) ? FULL_PRESS : 0;
    pilot.lane = race.Ground[kart].offset;
    return controls;
  }
  changeMood(pilot);
  chooseLane(race, kart, pilot, THINK_EVERY);
  const turn = neededTurn(race, kart, pilot);
  const slide = chooseDrift(race, kart, pilot, turn);
  const wheel = Math.round(wheelFor(race, kart, pilot, turn, slide) * FULL_PRESS);
  controls.left = Math.max(-wheel, 0);
  controls.right = Math.max(wheel, 0);
  controls.accelerate = pedalFor(race, kart, pilot);
  controls.drift = slide !== 0 || (pilot.daring && race.Motion[kart].flight === 'jump') ? FULL_PRESS : 0;
  controls.item = wantsItemHeld(race, kart, pilot, turn) ? FULL_PRESS : 0;
  controls.spur = wantsSpur(race, kart, pilot, turn) ? FULL_PRESS : 0;
  return controls;
}

/** The controls that reach a pilot's hands in this step, if any: what it decided one reaction time ago. */
export function nextControls(race: Race, kart: number, pilot: Pilot): Controls | undefined {
  if ((race.time + kart * STEP) % THINK_EVERY !== 0) return undefined;
  pilot.pending.push(decide(race, kart, pilot));
  return (pilot.pending.length - 1) * THINK_EVERY >= pilot.skill.reaction ? pilot.pending.shift() : undefined;
}
