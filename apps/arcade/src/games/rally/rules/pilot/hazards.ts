import { clamp } from '@sundown/core';
import { isWithin, lineAt, sliceAt } from '../../tracks/course.ts';
import { alongFork, forkSpot } from '../../tracks/forks.ts';
import { approach, wrap } from '../../tracks/geometry.ts';
import { overlapAt, type Place } from '../../tracks/hazards.ts';
import type { Fork, Hazard, Track, Zone } from '../../tracks/track.ts';
import { specOf } from '../mechanics/kart.ts';
import type { Pilot } from '../world/components.ts';
import { poseOf } from '../world/pose.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { boostLeft } from '../world/readouts.ts';
import { BOOST, HAZARD, SLOW_SURFACES } from '../world/tuning.ts';
import { chosenFork, CUT_AIM, LOOK_AHEAD, MIN_LOOK_AHEAD } from './line.ts';
import { skillOf } from './skill.ts';

/** A pilot pictures where its kart will be at steps of this long. */
const FORECAST_STEP = 100; // ms
/** It wants this much room, and settles for less to keep a plan that it has begun. */
const BERTH = { wanted: HAZARD.reach + 1.1, least: HAZARD.reach + 0.4 }; // m
/** What it expects of its kart. */
const EXPECTS = { braking: 22, acceleration: 8, cornering: 30 }; // m/s²
/** What it tries, best first: shares of top speed, and of the room to either side. */
const SPEEDS = [Infinity, 0.72, 0.5, 0.25, 0];
const LANES = [-1, -0.5, 0, 0.5, 1];
const EDGE_MARGIN = 1.8; // m
const FASTEST = 36; // m/s

type Plan = Pick<Pilot, 'dodge' | 'speedLimit'>;

function placeOn(track: Track, fork: Fork | undefined, along: number, offset: number): Place {
  if (fork) {
    const { x, z } = forkSpot(fork, along, offset);
    return { x, z, distance: fork.start.distance, offset };
  }
  const { x, z, forwardX, forwardZ, distance } = sliceAt(track, along);
  const past = along - distance;
  return {
    x: x + forwardX * past - forwardZ * offset,
    z: z + forwardZ * past + forwardX * offset,
    distance: along,
    offset,
  };
}

/** How long a plan keeps a kart clear of the hazards: for ever, if that is as far as its pilot sees. */
function clearFor(race: RaceWorld, kart: number, pilot: Pilot, near: readonly Hazard[], plan: Plan, berth: number) {
  const { track } = race;
  const { reaction, foresight } = skillOf(pilot);
  const ground = race.Ground[kart];
  const fork = chosenFork(race, kart, pilot);
  const { topSpeed } = specOf(race, kart);
  const pace = pilot.chasing ? 1 : clamp(race.Motion[kart].speed / topSpeed, pilot.pace, 1);
  const cruise = topSpeed * Math.min(pace, SLOW_SURFACES[ground.surface]?.speed ?? 1);
  const seconds = FORECAST_STEP / 1000;
  let along = fork ? alongFork(fork, poseOf(race.Pose, kart)) : ground.distance;
  let offset = fork && ground.fork === undefined ? 0 : ground.offset;
  const motion = race.Motion[kart];
  const boosted = boostLeft(race, kart);
  let { speed } = motion;
  let sideways = speed * (motion.forwardZ * ground.forwardX - motion.forwardX * ground.forwardZ);
  if (fork && ground.fork === undefined) sideways = 0;

  for (let ahead = FORECAST_STEP; ahead <= foresight; ahead += FORECAST_STEP) {
    const { dodge, speedLimit } = ahead > reaction ? plan : pilot;
    if (speed > speedLimit) speed = approach(speed, speedLimit, EXPECTS.braking * seconds);
    else if (ahead <= boosted) speed = approach(speed, BOOST.speed * topSpeed, BOOST.acceleration * seconds);
    else speed = approach(speed, Math.min(speedLimit, cruise), EXPECTS.acceleration * seconds);
    along += speed * seconds;
    if (!fork) along = wrap(along, track.length);
    // Steering at a point some way ahead closes on a lane like a damped spring.
    const lookAhead = (fork ? CUT_AIM : Math.max(speed * LOOK_AHEAD, MIN_LOOK_AHEAD)) / Math.max(speed, 1);
    const line = fork ? 0 : lineAt(track, along + (speed * lookAhead) / 2) + pilot.lane;
    const pull = (2 * (((dodge ?? line) - offset) / lookAhead - sideways)) / lookAhead;
    sideways += clamp(pull, -EXPECTS.cornering, EXPECTS.cornering) * seconds;
    offset += sideways * seconds;
    for (const hazard of near) {
      if (!fork && !hazard.zones.some((zone) => isWithin(zone, along))) continue;
      if (overlapAt(hazard, placeOn(track, fork, along, offset), race.state.time + ahead, berth) !== 0) return ahead;
    }
  }
  return Infinity;
}

function hazardsInSight(race: RaceWorld, kart: number, pilot: Pilot): Hazard[] {
  const { distance } = race.Ground[kart];
  const chosen = chosenFork(race, kart, pilot);
  const fork = chosen && race.track.forks.indexOf(chosen);
  const range = (FASTEST * skillOf(pilot).foresight) / 1000;
  const isInSight = ({ from, to }: Zone) => wrap(to - distance, race.track.length) < to - from + range;
  return race.track.hazards.filter((hazard) => hazard.fork === fork && hazard.zones.some(isInSight));
}

const CARRY_ON: Plan = { dodge: undefined, speedLimit: Infinity };

function choosePlan(race: RaceWorld, kart: number, pilot: Pilot): Plan {
  const near = hazardsInSight(race, kart, pilot);
  const test = (plan: Plan, berth = BERTH.wanted) => clearFor(race, kart, pilot, near, plan, berth);
  // In a blunder its eyes are off the road.
  if (near.length === 0 || pilot.blunder || test(CARRY_ON) === Infinity) return CARRY_ON;
  if (pilot.speedLimit === Infinity && test(pilot, BERTH.least) === Infinity) return pilot;

  const { distance, offset } = race.Ground[kart];
  const room = (chosenFork(race, kart, pilot) ?? sliceAt(race.track, distance)).halfWidth - EDGE_MARGIN;
  const lanes = LANES.map((lane) => lane * room).sort(
    (one, other) => Math.abs(one - offset) - Math.abs(other - offset),
  );
  // There is no way round a train.
  const dodges = near.every(({ kind }) => kind === 'train') ? [undefined] : [undefined, ...lanes];
  let [best, longest] = [CARRY_ON, 0];
  for (const share of SPEEDS) {
    for (const dodge of dodges) {
      const plan = { dodge, speedLimit: share * specOf(race, kart).topSpeed };
      const clear = test(plan);
      if (clear === Infinity) return plan;
      if (clear > longest) [best, longest] = [plan, clear];
    }
  }
  return best;
}

/** Pictures the next seconds, and changes lane or slows down if a hazard is in them. */
export function avoidHazards(race: RaceWorld, kart: number, pilot: Pilot) {
  const { dodge, speedLimit } = choosePlan(race, kart, pilot);
  pilot.dodge = dodge;
  pilot.speedLimit = speedLimit;
}
