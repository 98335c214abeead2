import { angleDifference, clamp, cos, sin } from '@sundown/core';
import { gapAlong, lineAt, sliceAt, spotAt } from '../../tracks/course.ts';
import { alongFork, comingFork, forkSpot } from '../../tracks/forks.ts';
import { approach, distanceBetween, headingOf, type Flat } from '../../tracks/geometry.ts';
import type { Fork, Track } from '../../tracks/track.ts';
import { gapBetween, isFalling } from '../mechanics/kart.ts';
import type { Pilot } from '../world/components.ts';
import { poseOf } from '../world/pose.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { spurFill, isBroken } from '../world/readouts.ts';
import { KART_RADIUS } from '../world/tuning.ts';
import { skillOf } from './skill.ts';

export const LOOK_AHEAD = 0.55; // s
export const MIN_LOOK_AHEAD = 8; // m
const LANE_CHANGE = 0.006; // m a millisecond
const PASSING_RANGE = 14; // m
const PASSING_ROOM = 3.4; // m between centres
const CRATE_RANGE = 40; // m
/** How far before a fork a pilot makes up its mind, and how far along the lane it aims. */
const CUT_APPROACH = 30; // m
export const CUT_AIM = 20; // m
const LEDGE_MARGIN = 2.4; // m from the edge of the road

/** Beside a kart that is alongside, or slower and in the way, on whichever side has the room. */
function passingLane(race: RaceWorld, kart: number): number | undefined {
  const { Ground, Motion, track } = race;
  const blocker = race.karts().find((other) => {
    const gap = gapBetween(race, kart, other);
    const isInLine = Math.abs(Ground[other].offset - Ground[kart].offset) < PASSING_ROOM;
    const isAlongside = other !== kart && Math.abs(gap) < PASSING_ROOM;
    return isInLine && (isAlongside || (gap > 0 && gap < PASSING_RANGE && Motion[other].speed < Motion[kart].speed));
  });
  if (blocker === undefined) return undefined;
  const { offset, distance } = Ground[blocker];
  const nearSide = Ground[kart].offset < offset ? -1 : 1;
  const hasRoom = Math.abs(offset + nearSide * PASSING_ROOM) < sliceAt(track, distance).halfWidth - 1;
  return offset + (hasRoom ? nearSide : -nearSide) * PASSING_ROOM - lineAt(track, distance);
}

/** Towards a whole crate, if the item slot is empty and the one on the line is gone. */
function crateLane(race: RaceWorld, kart: number): number | undefined {
  const { track, Ground, Crate } = race;
  if (race.ItemSlot[kart].item) return undefined;
  let nearest: number | undefined;
  for (const crate of race.crates()) {
    const gap = gapAlong(track, Ground[kart].distance, Crate.distance[crate]);
    if (gap <= 0 || gap >= CRATE_RANGE || isBroken(race, crate)) continue;
    const lane = Crate.offset[crate] - lineAt(track, Crate.distance[crate]);
    if (nearest === undefined || Math.abs(lane) < Math.abs(nearest)) nearest = lane;
  }
  return nearest;
}

function considerFork(race: RaceWorld, kart: number, pilot: Pilot) {
  const { distance } = race.Ground[kart];
  const fork = comingFork(race.track.forks, distance);
  const toMouth = fork ? fork.start.distance - distance : Infinity;
  const canAfford = fork?.risk !== 'sand' || race.ItemSlot[kart].item === 'chili' || spurFill(race, kart) === 1;
  const isOver = !fork || distance > fork.end.distance - CUT_APPROACH / 2 || isFalling(race, kart);
  if (toMouth > CUT_APPROACH || isOver) pilot.cutting = false;
  else if (toMouth > CUT_APPROACH / 2) pilot.cutting = canAfford && pilot.daring;
  else if (toMouth < -CUT_APPROACH) pilot.cutting = race.Ground[kart].fork !== undefined;
}

/** The fork that a pilot is on, or means to take. */
export function chosenFork({ track, Ground }: RaceWorld, kart: number, pilot: Pilot): Fork | undefined {
  const { fork, distance } = Ground[kart];
  if (fork !== undefined) return track.forks[fork];
  return pilot.cutting ? comingFork(track.forks, distance) : undefined;
}

export function chooseLane(race: RaceWorld, kart: number, pilot: Pilot, elapsed: number) {
  const wanted = passingLane(race, kart) ?? crateLane(race, kart) ?? pilot.favouriteLane;
  pilot.lane = approach(pilot.lane, wanted + pilot.blunder, LANE_CHANGE * elapsed);
  considerFork(race, kart, pilot);
}

/** A point further along a fork, or undefined while its mouth is far off or once its end is near. */
export function aimAcross(fork: Fork, from: Flat, offset = 0): Flat | undefined {
  const along = alongFork(fork, from) + CUT_AIM;
  return along < CUT_AIM / 2 || along > fork.length - CUT_AIM / 4 ? undefined : forkSpot(fork, along, offset);
}

function aimAlong(track: Track, pilot: Pilot, distance: number): Flat {
  const { halfWidth, openLeft, openRight } = sliceAt(track, distance);
  // Only a blunder takes it off the road, and nothing takes it near a drop.
  const margin = openLeft || openRight ? LEDGE_MARGIN : pilot.blunder ? -KART_RADIUS : KART_RADIUS;
  const room = halfWidth - margin;
  return spotAt(track, distance, clamp(pilot.dodge ?? lineAt(track, distance) + pilot.lane, -room, room));
}

/** The rate of turn, positive to the right, that will carry the kart onto its line from where it will be by then. */
export function neededTurn(race: RaceWorld, kart: number, pilot: Pilot): number {
  const { track } = race;
  const { speed, course, turnRate } = race.Motion[kart];
  const { distance } = race.Ground[kart];
  const isOnFork = race.Ground[kart].fork !== undefined;
  const delay = skillOf(pilot).reaction / 1000;
  const turned = ((turnRate + pilot.intent) / 2) * delay;
  const { x, z } = poseOf(race.Pose, kart);
  const soon = { x: x - sin(course - turned / 2) * speed * delay, z: z - cos(course - turned / 2) * speed * delay };

  const reach = Math.max(speed * LOOK_AHEAD, MIN_LOOK_AHEAD);
  const fork = chosenFork(race, kart, pilot);
  const across = fork && aimAcross(fork, soon, pilot.dodge);
  const onward = fork && isOnFork && !across ? fork.end.distance + MIN_LOOK_AHEAD : distance + speed * delay + reach;
  const aim = across ?? aimAlong(track, pilot, onward);
  const error = angleDifference(headingOf(aim.x - soon.x, aim.z - soon.z), course - turned);
  return (2 * clamp(error, -1, 1) * Math.max(speed, MIN_LOOK_AHEAD)) / distanceBetween(soon, aim);
}

/** How far the racing line turns to the right between two distances. */
export function bendBetween(track: Track, from: number, to: number): number {
  const headingAt = (distance: number) => {
    const [near, far] = [distance - track.spacing, distance + track.spacing].map((each) =>
      spotAt(track, each, lineAt(track, each)),
    );
    return headingOf(far.x - near.x, far.z - near.z);
  };
  return angleDifference(headingAt(to), headingAt(from));
}
