import { cos, sin } from '@sundown/core';
import { HEADROOM, STRETCH } from '../../tracks/bridges.ts';
import { gapAlong } from '../../tracks/course.ts';
import { wrap } from '../../tracks/geometry.ts';
import { locate } from '../../tracks/locate.ts';
import type { Spot } from '../../tracks/track.ts';
import type { BoostSource, Motion } from '../world/components.ts';
import { setPose } from '../world/pose.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { isBeingRescued } from '../world/readouts.ts';
import { BANK, BOOST, DRIFT, STEERING } from '../world/tuning.ts';

/* What several systems ask of a kart, or do to it. */

export const specOf = (race: RaceWorld, kart: number) => race.specs[race.Kart.seat[kart]];

export const isSpinning = (race: RaceWorld, kart: number) => race.stuns.Stun.remaining[kart] > 0;

export const isFalling = (race: RaceWorld, kart: number) => race.Motion[kart].flight === 'fall';

export const hasControl = (race: RaceWorld, kart: number) =>
  !isBeingRescued(race, kart) && !isSpinning(race, kart) && !isFalling(race, kart);

/** How steeply the ground under a kart falls away to its right. */
export function leanOf(race: RaceWorld, kart: number): number {
  const { tilt } = race.Ground[kart];
  return tilt === 0 || race.Motion[kart].flight === 'jump' ? 0 : -tilt * alignment(race, kart);
}

/** Radians a second, to the right, by which a bank turns a kart. */
export const bankTurn = (race: RaceWorld, kart: number) => leanOf(race, kart) * BANK.turn * race.Motion[kart].speed;

/** Whether a bridge is between two things: one is on it, and the other beneath. */
export function areOnTwoLevels(race: RaceWorld, one: number, other: number): boolean {
  if (race.track.bridges.length === 0) return false;
  const rise = Math.abs(race.Ground[one].height - race.Ground[other].height);
  return rise > HEADROOM / 2 && Math.abs(gapBetween(race, one, other)) > STRETCH;
}

/** Radians a second at full lock, outside a drift. */
export const fullLockRate = (speed: number) => speed / (STEERING.radius + STEERING.widening * speed * speed);

/** The least and the most that a drift turns, in radians a second. An agile kart has more of a choice. */
export const widestDrift = (agility: number) => DRIFT.wideTurn / agility;
export const tightestDrift = (agility: number) => DRIFT.tightTurn * agility;

export function setCourse(motion: Motion, course: number) {
  motion.course = course;
  motion.forwardX = -sin(course);
  motion.forwardZ = -cos(course);
}

export function endDrift(race: RaceWorld, kart: number) {
  race.Drift[kart] = { direction: 0, tier: 0 };
  race.timers.driftTier.remove(kart);
}

/** Stands a kart on the track, at rest. */
export function placeKart(race: RaceWorld, kart: number, spot: Spot, distance: number) {
  setPose(race.Pose, kart, spot);
  setPose(race.LastPose, kart, spot);
  race.Ground[kart] = locate(race.track, spot.x, spot.z, distance);
  race.Motion[kart] = {
    speed: 0,
    course: spot.heading,
    forwardX: -sin(spot.heading),
    forwardZ: -cos(spot.heading),
    slip: 0,
    spin: 0,
    turnRate: 0,
    climb: 0,
    shoveX: 0,
    shoveZ: 0,
    steer: 0,
    throttle: 0,
    flight: undefined,
    tricked: false,
    scraping: false,
    overhang: 0,
    struckAt: -Infinity,
  };
  endDrift(race, kart);
  endBoost(race, kart);
}

/** A boost never shortens one that is running. */
export function boost(race: RaceWorld, kart: number, source: BoostSource) {
  const tier = source === 'drift' ? race.Drift[kart].tier : 0;
  const duration = source === 'drift' ? DRIFT.boosts[tier - 1] * specOf(race, kart).kick : BOOST.durations[source];
  race.emit(kart, { type: 'boost', source, tier, duration });
  const timers = race.timers.boost;
  if (timers.has(kart) && timers.Timer.remaining[kart] >= duration) return;
  timers.add(kart, { duration });
  race.Boost[kart].source = source;
}

export function endBoost(race: RaceWorld, kart: number) {
  race.timers.boost.remove(kart);
  race.Boost[kart].source = undefined;
}

/** The nearest kart within `range` along the track: ahead for a `direction` of 1, behind for −1. */
export function nearestKart(race: RaceWorld, kart: number, direction: number, range: number): number | undefined {
  let nearest: number | undefined;
  let least = range;
  for (const other of race.karts()) {
    const gap = direction * gapBetween(race, kart, other);
    if (gap > 0 && gap < least && !isBeingRescued(race, other)) [nearest, least] = [other, gap];
  }
  return nearest;
}

export function isBeforeGorge({ track, Ground }: RaceWorld, kart: number, range: number): boolean {
  return track.gorges.some(({ from }) => wrap(from - Ground[kart].distance, track.length) < range);
}

/** How far along the track another kart is ahead, whatever lap each is on. */
export const gapBetween = ({ track, Ground }: RaceWorld, kart: number, other: number) =>
  gapAlong(track, Ground[kart].distance, Ground[other].distance);

/** 1 when a kart points the way of the race, −1 when it points against it. */
export function alignment({ Motion, Ground }: RaceWorld, kart: number): number {
  return Motion[kart].forwardX * Ground[kart].forwardX + Motion[kart].forwardZ * Ground[kart].forwardZ;
}

/** How far from the start, over all laps, the gate lies that counts next for a kart. */
export function nextGateTravel({ track: { gates, length }, timing }: RaceWorld, kart: number): number {
  const { lap, next } = timing.Racer;
  return (lap[kart] - 1) * length + (gates[next[kart]].distance || length);
}
