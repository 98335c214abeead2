import { clamp, createRandom, lerp, type Random } from '@sundown/core';
import { addComponent } from 'bitecs';
import { FULL_PRESS, STEP, type Character, type Level } from '../../../contract.ts';
import { isBeforeGorge, specOf } from '../mechanics/kart.ts';
import type { Pilot } from '../world/components.ts';
import { releasedControls, type Controls, packControls } from '../world/controls.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { entrantOf, isPersonsKart, isPiloted } from '../world/readouts.ts';
import { CHASE, HANDICAPS, SKILLS } from '../world/tuning.ts';
import { avoidHazards } from './hazards.ts';
import { wantsItemHeld, wantsSpur } from './items.ts';
import { chooseLane, neededTurn } from './line.ts';
import { skillOf } from './skill.ts';
import { chooseDrift, wheelFor } from './wheel.ts';

const THINK_EVERY = 5 * STEP; // ms
const MEAN_MOOD = 2500; // ms between changes of mind about drifting and the lane
const MEAN_BLUNDER = 900; // ms
const BLUNDER_WIDTH = 9; // m
const LANE_SPREAD = 3; // m either side of the racing line, for a pilot without any flair
/** At a lead or a lag of this much, a pilot's `catchUp` applies in full. */
const CATCH_UP_GAP = 90; // m
/** When it presses the accelerator for a start boost. */
const REV_AT = -220; // ms
/** With less than this to lose it only lifts off, since the brake would stay on for a reaction time too long. */
const BRAKE_ABOVE = 6; // m/s
/** It holds nothing back this far before a gorge. */
const RUN_UP = 60; // m

export function createPilot(level: Level, pace: number, random: Random): Pilot {
  const daring = random.chance(SKILLS[level].flair);
  return {
    level,
    pace,
    random,
    pending: [],
    lane: 0,
    favouriteLane: 0,
    daring,
    chasing: false,
    blunder: 0,
    cutting: false,
    dodge: undefined,
    speedLimit: Infinity,
    slide: 0,
    intent: 0,
  };
}

const paceOf = (level: Level, character: Character) => SKILLS[level].pace - (HANDICAPS[character] ?? 0);

export function addPilot(race: RaceWorld, kart: number, level: Level) {
  const random = createRandom(race.seed, `${race.track.plan.key} pilot ${kart}`);
  addComponent(race.world, kart, race.Pilot);
  race.Pilot[kart] = createPilot(level, paceOf(level, entrantOf(race, kart).character), random);
}

/** True once in `mean` milliseconds of thinking, on average. */
const onceIn = (random: Random, mean: number) => random.chance(THINK_EVERY / mean);

function changeMood(pilot: Pilot) {
  const { random } = pilot;
  const skill = skillOf(pilot);
  if (onceIn(random, MEAN_MOOD)) {
    pilot.daring = random.chance(skill.flair);
    pilot.favouriteLane = random.between(-LANE_SPREAD, LANE_SPREAD) * (1 - skill.flair);
  }
  if (onceIn(random, skill.focus)) pilot.blunder = random.pick([-BLUNDER_WIDTH, BLUNDER_WIDTH]);
  else if (onceIn(random, MEAN_BLUNDER)) pilot.blunder = 0;
}

/** How far a kart is behind the foremost person who is driving; 0 if there is none. */
function lagOf(race: RaceWorld, kart: number): number {
  const people = race.peopleRacing().filter((each) => !isPiloted(race, each));
  const leader = Math.max(...people.map((person) => race.Travel[person].travelled));
  return people.length > 0 ? leader - race.Travel[kart].travelled : 0;
}

function isChaser(race: RaceWorld, kart: number, pilot: Pilot): boolean {
  if (pilot.level !== CHASE.level || race.switches.noChaser || isPersonsKart(race, kart)) return false;
  const { travelled } = race.Travel[kart];
  return race.karts().every((other) => race.Travel[other].travelled <= travelled || isPersonsKart(race, other));
}

/** The share of top speed that a pilot wants now. It never gives a rival's kart more speed than a player's has. */
function choosePace(race: RaceWorld, kart: number, pilot: Pilot): number {
  const lag = lagOf(race, kart);
  const pace = pilot.pace + skillOf(pilot).catchUp * clamp(lag / CATCH_UP_GAP, -1, 1);
  const isBehind = lag > CHASE.from && isChaser(race, kart, pilot);
  pilot.chasing = isBehind && (pilot.chasing || lag > CHASE.flatOut);
  if (!pilot.chasing) return isBehind ? lerp(pace, 1, (lag - CHASE.from) / (CHASE.flatOut - CHASE.from)) : pace;
  Object.assign(pilot, { daring: true, blunder: 0, favouriteLane: 0 });
  return 1;
}

function pedalFor(race: RaceWorld, kart: number, pace: number): number {
  if (isBeforeGorge(race, kart, RUN_UP)) return FULL_PRESS;
  if (pace >= 1 || race.Motion[kart].speed < pace * specOf(race, kart).topSpeed) return FULL_PRESS;
  return Math.floor(pace * FULL_PRESS);
}

function decide(race: RaceWorld, kart: number, pilot: Pilot): Controls {
  const controls = releasedControls();
  const actsAt = race.state.time + skillOf(pilot).reaction;
  if (race.state.time < 0) {
    controls.accelerate = actsAt >= (pilot.daring ? REV_AT : skillOf(pilot).reaction) ? FULL_PRESS : 0;
    pilot.lane = race.Ground[kart].offset;
    return controls;
  }
  changeMood(pilot);
  const pace = choosePace(race, kart, pilot);
  chooseLane(race, kart, pilot, THINK_EVERY);
  if (race.track.hazards.length > 0) avoidHazards(race, kart, pilot);
  const turn = neededTurn(race, kart, pilot);
  const slide = chooseDrift(race, kart, pilot, turn);
  const wheel = Math.round(wheelFor(race, kart, pilot, turn, slide) * FULL_PRESS);
  controls.left = Math.max(-wheel, 0);
  controls.right = Math.max(wheel, 0);
  const excess = race.Motion[kart].speed - pilot.speedLimit;
  controls.accelerate = excess >= 0 ? 0 : pedalFor(race, kart, pace);
  controls.brake = excess > BRAKE_ABOVE ? FULL_PRESS : 0;
  controls.drift = slide !== 0 || (pilot.daring && race.Motion[kart].flight === 'jump') ? FULL_PRESS : 0;
  controls.item = wantsItemHeld(race, kart, pilot, turn) ? FULL_PRESS : 0;
  controls.spur = wantsSpur(race, kart, pilot, turn) ? FULL_PRESS : 0;
  return controls;
}

/** What a pilot decided one reaction time ago, packed, if that is due in this step. */
export function nextControls(race: RaceWorld, kart: number, pilot: Pilot): number | undefined {
  if ((race.state.time + kart * STEP) % THINK_EVERY !== 0) return undefined;
  pilot.pending.push(packControls(decide(race, kart, pilot)));
  // More than one is due when a chase begins, and the reaction time shortens.
  const due = pilot.pending.length - Math.ceil(skillOf(pilot).reaction / THINK_EVERY);
  return due > 0 ? pilot.pending.splice(0, due).at(-1) : undefined;
}
