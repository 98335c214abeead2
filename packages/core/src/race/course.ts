import { check, finite, positive, whole } from '../check.ts';
import { between, dot, lengthOf, moved, unit, type Vector3 } from '../math/vector.ts';
import type { Vector } from '../world/positions.ts';

export interface Checkpoint extends Vector {
  /** The course's radius, unless given. */
  radius?: number;
  /** Makes it a gate: a disc that faces this way, and counts only when crossed forwards. */
  direction?: Vector;
}

export interface Course {
  /** In driving order. The last is the finish line. */
  checkpoints: readonly Checkpoint[];
  /** 3 by default. */
  laps?: number;
  /** How near to a checkpoint's centre counts: 150 by default. */
  radius?: number;
}

/** A checked checkpoint. */
interface Target extends Vector3 {
  radius: number;
  /** Of length 1. Only a gate has one. */
  normal: Vector3 | undefined;
  /** From further away than this, by `distanceTo`, it cannot count. */
  reach: number;
}

/** World units by which rounding may put a racer short of a checkpoint that it has reached. */
const SLACK = 1e-9;

/** Leaves out whatever else the user's objects hold. */
export const courseToJson = (course: Course) =>
  JSON.stringify(course, ['checkpoints', 'laps', 'radius', 'direction', 'x', 'y', 'z']);

export function prepareCourse({ checkpoints, laps = 3, radius: usualRadius = 150 }: Course) {
  // With one checkpoint, a racer could count laps by rocking over it.
  const least = whole('laps', laps, 1) > 1 ? 2 : 1;
  check(checkpoints?.length >= least, 'checkpoints', `a list of ${least} or more`, checkpoints);
  const targets = checkpoints.map(({ x, y, z = 0, radius = usualRadius, direction }, index): Target => {
    const name = `checkpoints[${index}].`;
    const facing = direction && { x: direction.x, y: direction.y, z: direction.z ?? 0 };
    check(!facing || lengthOf(unit(facing)) > 0, `${name}direction`, 'a vector with a length', direction);
    return {
      x: finite(`${name}x`, x),
      y: finite(`${name}y`, y),
      z: finite(`${name}z`, z),
      radius: positive(`${name}radius`, radius),
      normal: facing && unit(facing),
      reach: (facing ? 0 : radius) + 2 * SLACK,
    };
  });
  const line = targets.at(-1)!;
  const coversLine = (target: Target) => !target.normal && lengthOf(between(target, line)) <= target.radius;
  // A racer on the finish line would do every lap at once. A small course with the default radius is the usual cause.
  check(laps === 1 || !targets.every(coversLine), 'radius', 'smaller than the course', line.radius);
  return { targets, laps };
}

/** The first fraction, from `earliest` to 1, at which a straight move passes the target; or −1. */
export function crossing(target: Target, from: Vector3, by: Vector3, earliest: number): number {
  const { normal, radius } = target;
  const start = between(target, from);
  const distanceAt = (at: number) => lengthOf(moved(start, by, at));

  if (normal) {
    const behind = -dot(start, normal);
    const forward = dot(by, normal);
    if (behind <= SLACK || behind - forward > SLACK) return -1;
    const at = Math.min(behind / forward, 1);
    return at >= earliest && distanceAt(at) <= radius + SLACK ? at : -1;
  }

  if (distanceAt(earliest) <= radius + SLACK) return earliest;
  const nearest = -dot(start, by) / dot(by, by);
  if (!(nearest > earliest && distanceAt(Math.min(nearest, 1)) <= radius + SLACK)) return -1;
  const miss = distanceAt(nearest);
  const halfChord = miss > radius - SLACK ? 0 : Math.sqrt(radius * radius - miss * miss);
  return Math.min(nearest - halfChord / lengthOf(by), 1);
}

/** The distance to a point's centre, or to the nearest part of a gate, so that the middle of the road has no edge. */
export function distanceTo(target: Target, fromX: number, fromY: number, fromZ: number): number {
  const { normal, radius } = target;
  const x = fromX - target.x;
  const y = fromY - target.y;
  const z = fromZ - target.z;
  const square = x * x + y * y + z * z;
  if (!normal) return Math.sqrt(square);
  const along = x * normal.x + y * normal.y + z * normal.z;
  const aside = square - along * along;
  return aside <= radius * radius ? Math.abs(along) : Math.sqrt(square + radius * (radius - 2 * Math.sqrt(aside)));
}
