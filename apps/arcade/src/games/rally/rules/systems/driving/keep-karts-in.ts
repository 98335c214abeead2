import { angleDifference } from '@sundown/core';
import { STEP } from '../../../../contract.ts';
import { headingOf } from '../../../tracks/geometry.ts';
import { locate, type Location } from '../../../tracks/locate.ts';
import { alignment, endDrift, isFalling, setCourse, specOf } from '../../mechanics/kart.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { KART_RADIUS, STEP_SECONDS, WALL } from '../../world/tuning.ts';

/** A wall turns a kart the way of the race, unless it was clearly going the other way. */
const CLEARLY_BACKWARDS = -0.5;

/** Grinding along a wall is one hit, however often the kart bounces. */
function knock(race: RaceWorld, kart: number, impact: number) {
  const isFresh = !race.timers.knock.has(kart);
  if (isFresh) race.emit(kart, { type: 'wall', force: Math.min(impact / (2 * WALL.crash), 1) });
  race.timers.knock.add(kart, { duration: WALL.quiet });
}

function glance(race: RaceWorld, kart: number, { inwardX, inwardZ, forwardX, forwardZ }: Location) {
  const motion = race.Motion[kart];
  const squareness = -(motion.forwardX * inwardX + motion.forwardZ * inwardZ);
  const impact = squareness * motion.speed;
  if (impact <= 0) return;
  if (impact > WALL.knock) knock(race, kart, impact);
  if (impact > WALL.crash) endDrift(race, kart);
  motion.speed *= 1 - WALL.loss * squareness * squareness;
  motion.shoveX += inwardX * impact * WALL.bounce;
  motion.shoveZ += inwardZ * impact * WALL.bounce;
  if (motion.speed < 0) return;

  const way = alignment(race, kart) < CLEARLY_BACKWARDS ? -1 : 1;
  const turn = angleDifference(motion.course, headingOf(way * forwardX, way * forwardZ));
  setCourse(motion, motion.course + turn);
  // The path bends at once, and the nose swings after it.
  motion.slip -= turn;
}

function splash(race: RaceWorld, kart: number) {
  const { surface } = race.Ground[kart];
  const { speed, flight } = race.Motion[kart];
  if ((surface !== 'water' && surface !== 'mud') || flight === 'jump') return;
  race.emit(kart, { type: 'splash', surface, force: Math.min(Math.abs(speed) / specOf(race, kart).topSpeed, 1) });
}

/** Finds the ground under each kart, and turns those that meet a wall along it. */
export function keepKartsIn(race: RaceWorld) {
  const { track, Pose, Ground } = race;
  race.timers.knock.update(STEP);
  for (const kart of race.karts()) {
    if (isFalling(race, kart)) continue;
    const { surface } = Ground[kart];
    const ground = locate(track, Pose.x[kart], Pose.z[kart], Ground[kart].distance, Ground[kart]);
    // A kart that hangs over an edge where a fence begins is on the wrong side of it.
    if (surface === 'drop' && ground.clearance < 0) Object.assign(ground, { surface, fenced: false });
    if (ground.surface !== surface) splash(race, kart);
    const motion = race.Motion[kart];
    const overlap = KART_RADIUS - ground.clearance;
    const allowed = ground.fenced ? motion.overhang - WALL.easeIn * STEP_SECONDS : overlap;
    motion.overhang = Math.max(0, Math.min(allowed, overlap));
    const depth = overlap - motion.overhang;
    motion.scraping = depth > 0;
    if (depth <= 0) continue;
    Pose.x[kart] += ground.inwardX * depth;
    Pose.z[kart] += ground.inwardZ * depth;
    glance(race, kart, ground);
  }
}
