import { clamp } from '@sundown/core';
import { sliceAt, spotAt } from '../../tracks/course.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { DYNAMITE } from '../world/tuning.ts';
import { alignment, gapBetween, nearestKart } from './kart.ts';
import { addProp } from './props.ts';

const FLIGHT_SECONDS = DYNAMITE.flight / 1000;

export function lightStick(race: RaceWorld, kart: number) {
  const stick = addProp(race, race.Stick, kart, DYNAMITE.handHeight);
  race.Stick[stick] = { state: 'held', owner: kart, sender: undefined, velocityX: 0, velocityY: 0, velocityZ: 0 };
  race.fuses.add(stick, { duration: DYNAMITE.fuse, grace: DYNAMITE.grace });
}

/** Whoever it came from; else the kart ahead; else, or when braking, the kart behind. */
function targetOf(race: RaceWorld, stick: number): number | undefined {
  const { owner, sender } = race.Stick[stick];
  if (sender !== undefined && Math.abs(gapBetween(race, owner, sender)) < DYNAMITE.range) return sender;
  const ahead = race.Input[owner].held.brake ? undefined : nearestKart(race, owner, 1, DYNAMITE.range);
  return ahead ?? nearestKart(race, owner, -1, DYNAMITE.range);
}

/** Just ahead of where the target will be if it holds its lane. With no target it is dropped where it is. */
function landingSpot(race: RaceWorld, stick: number) {
  const target = targetOf(race, stick);
  const { distance, offset } = race.Ground[target ?? race.Stick[stick].owner];
  const run =
    target === undefined ? 0 : race.Motion[target].speed * alignment(race, target) * FLIGHT_SECONDS + DYNAMITE.lead;
  const { halfWidth } = sliceAt(race.track, distance + run);
  return spotAt(race.track, distance + run, clamp(offset, -halfWidth, halfWidth));
}

export function throwStick(race: RaceWorld, stick: number) {
  const { Pose } = race;
  const landing = landingSpot(race, stick);
  Object.assign(race.Stick[stick], {
    state: 'flying',
    velocityX: (landing.x - Pose.x[stick]) / FLIGHT_SECONDS,
    velocityY: (landing.y - Pose.y[stick]) / FLIGHT_SECONDS + (DYNAMITE.gravity * FLIGHT_SECONDS) / 2,
    velocityZ: (landing.z - Pose.z[stick]) / FLIGHT_SECONDS,
  });
  race.fuses.throw(stick);
  race.timers.flight.add(stick, { duration: DYNAMITE.flight });
  race.emit(race.Stick[stick].owner, { type: 'stick-thrown' });
}
