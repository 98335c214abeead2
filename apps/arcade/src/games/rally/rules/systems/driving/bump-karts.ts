import { areOnTwoLevels, isFalling, specOf } from '../../mechanics/kart.ts';
import type { Motion } from '../../world/components.ts';
import { apart } from '../../world/pose.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isBeingRescued } from '../../world/readouts.ts';
import { BUMP, KART_RADIUS, STAR } from '../../world/tuning.ts';

/** One kart clears another that is this far below it. */
const KART_HEIGHT = 1.5; // m
/** Karts that meet more gently than this only lean on each other. */
const NUDGE = 2; // m/s

const speedAlong = ({ speed, forwardX, forwardZ, shoveX, shoveZ }: Motion, x: number, z: number) =>
  (forwardX * speed + shoveX) * x + (forwardZ * speed + shoveZ) * z;

const massOf = (race: RaceWorld, kart: number) => specOf(race, kart).mass * (race.shields.has(kart) ? STAR.weight : 1);

const isSolid = (race: RaceWorld, kart: number) => !isBeingRescued(race, kart) && !isFalling(race, kart);

function collide(race: RaceWorld, first: number, second: number, distance: number) {
  const { Pose, Motion } = race;
  const towardsX = distance > 0 ? (Pose.x[second] - Pose.x[first]) / distance : 1;
  const towardsZ = distance > 0 ? (Pose.z[second] - Pose.z[first]) / distance : 0;
  const closing = speedAlong(Motion[first], towardsX, towardsZ) - speedAlong(Motion[second], towardsX, towardsZ);
  const shove = closing > NUDGE ? Math.max(closing * (1 + BUMP.bounce), BUMP.minShove) : Math.max(closing, 0);
  const overlap = 2 * KART_RADIUS - distance;

  function giveWay(kart: number, share: number) {
    Pose.x[kart] += towardsX * overlap * share;
    Pose.z[kart] += towardsZ * overlap * share;
    Motion[kart].shoveX += towardsX * shove * share;
    Motion[kart].shoveZ += towardsZ * shove * share;
  }
  const [firstMass, secondMass] = [massOf(race, first), massOf(race, second)];
  giveWay(first, -secondMass / (firstMass + secondMass));
  giveWay(second, firstMass / (firstMass + secondMass));

  if (closing <= NUDGE) return;
  race.emit(first, { type: 'bump', other: second, force: Math.min(closing / BUMP.hard, 1) });
  const [by, kart] = race.shields.has(first) ? [first, second] : [second, first];
  if (race.shields.has(by) && !race.shields.has(kart))
    race.emit(kart, { type: 'hit', by, cause: 'star', isBlocked: false });
}

/** Karts push each other apart, and the lighter gives more. */
export function bumpKarts(race: RaceWorld) {
  const { Pose } = race;
  const karts = race.karts();
  for (let index = 0; index < karts.length; index++) {
    for (let otherIndex = index + 1; otherIndex < karts.length; otherIndex++) {
      const kart = karts[index];
      const other = karts[otherIndex];
      const distance = apart(Pose, kart, other);
      if (distance >= 2 * KART_RADIUS || Math.abs(Pose.y[kart] - Pose.y[other]) > KART_HEIGHT) continue;
      if (isSolid(race, kart) && isSolid(race, other) && !areOnTwoLevels(race, kart, other))
        collide(race, kart, other, distance);
    }
  }
}
