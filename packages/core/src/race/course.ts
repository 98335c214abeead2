import { check, finite, positive, whole } from '../check.ts';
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

/** A checked checkpoint. Its normal has length 1 for a gate, and 0 for a point. */
export interface Target {
  x: number;
  y: number;
  z: number;
  radius: number;
  isGate: boolean;
  normalX: number;
  normalY: number;
  normalZ: number;
}

/** World units by which rounding may put a racer short of a checkpoint that it has reached. */
const SLACK = 1e-9;

export function prepareCourse({ checkpoints, laps = 3, radius: usualRadius = 150 }: Course) {
  // With one checkpoint, a racer could count laps by rocking over it.
  const least = whole('laps', laps, 1) > 1 ? 2 : 1;
  check(checkpoints?.length >= least, 'checkpoints', `a list of ${least} or more`, checkpoints);
  const targets = checkpoints.map(({ x, y, z = 0, radius = usualRadius, direction }, index): Target => {
    const name = `checkpoints[${index}].`;
    const { x: alongX, y: alongY, z: alongZ = 0 } = direction ?? { x: 0, y: 0 };
    const length = direction ? Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ) : 1;
    check(length > 0 && length < Infinity, `${name}direction`, 'a vector with a length', direction);
    return {
      x: finite(`${name}x`, x),
      y: finite(`${name}y`, y),
      z: finite(`${name}z`, z),
      radius: positive(`${name}radius`, radius),
      isGate: Boolean(direction),
      normalX: alongX / length,
      normalY: alongY / length,
      normalZ: alongZ / length,
    };
  });
  return { targets, laps };
}

/** A straight move: where it starts, and how far it goes along each axis. */
export interface Move {
  x: number;
  y: number;
  z: number;
  byX: number;
  byY: number;
  byZ: number;
}

/** The first fraction of the move, from `earliest` to 1, at which it passes the target; or −1. */
export function crossing(target: Target, move: Move, earliest: number): number {
  const { byX, byY, byZ } = move;
  const x = move.x - target.x;
  const y = move.y - target.y;
  const z = move.z - target.z;
  const squareAt = (at: number) => square(x + byX * at, y + byY * at, z + byZ * at);
  const reach = (target.radius + SLACK) * (target.radius + SLACK);

  if (target.isGate) {
    const behind = -(x * target.normalX + y * target.normalY + z * target.normalZ);
    const forward = byX * target.normalX + byY * target.normalY + byZ * target.normalZ;
    if (behind <= SLACK || behind - forward > SLACK) return -1;
    const at = Math.min(behind / forward, 1);
    return at >= earliest && squareAt(at) <= reach ? at : -1;
  }

  if (squareAt(earliest) <= reach) return earliest;
  const length = square(byX, byY, byZ);
  const nearest = -(x * byX + y * byY + z * byZ) / length;
  if (!(nearest > earliest && squareAt(Math.min(nearest, 1)) <= reach)) return -1;
  const halfChord = Math.sqrt(Math.max(target.radius * target.radius - squareAt(nearest), 0) / length);
  return Math.min(nearest - halfChord, 1);
}

/** The distance to a point's centre, or to the nearest part of a gate, so that the middle of the road has no edge. */
export function distanceTo(target: Target, fromX: number, fromY: number, fromZ: number): number {
  const x = fromX - target.x;
  const y = fromY - target.y;
  const z = fromZ - target.z;
  if (!target.isGate) return Math.sqrt(square(x, y, z));
  const along = x * target.normalX + y * target.normalY + z * target.normalZ;
  const aside = square(x, y, z) - along * along;
  if (aside <= target.radius * target.radius) return Math.abs(along);
  return Math.sqrt(square(along, Math.sqrt(aside) - target.radius, 0));
}

function square(x: number, y: number, z: number): number {
  return x * x + y * y + z * z;
}
