import { between, lengthOf, moved, ORIGIN, timeOfContact, unit, type Vector3 } from '../math/vector.ts';
import { EPSILON } from '../time/precision.ts';
import type { Vector } from '../world/positions.ts';
import type { ScaleUntil } from '../world/registry.ts';
import type { Columns, ToolEvent } from '../world/tool.ts';

export const IDLE = 0;
export const FLYING = 1;
export const PULLING = 2;
export const RETURNING = 3;

/** The values of `Grapple.phase`. */
export const GrapplePhase = { idle: IDLE, flying: FLYING, pulling: PULLING, returning: RETURNING } as const;

/** Speeds are in units a second. */
export interface GrappleOptions {
  /** 60 by default. */
  speed?: number;
  /** 30 by default. */
  range?: number;
  /** 40 by default. */
  pullSpeed?: number;
  /** 90 by default. */
  returnSpeed?: number;
  /** How near to the target's centre the hook hits, and the owner arrives: 0 by default. */
  radius?: number;
}

export interface Grapple extends Required<GrappleOptions> {
  /** One of `GrapplePhase`. */
  phase: number;
  /** How much rope is out. */
  length: number;
  /** The end of the rope, to draw it. */
  hook: Readonly<Required<Vector>>;
  /** 0 if there is none. */
  target: number;
  /** 1 if the hook steers toward its target. */
  homing: number;
  direction: Readonly<Required<Vector>>;
  /** Where the owner and the target were at the last update. */
  ownerAt: Readonly<Required<Vector>>;
  targetAt: Readonly<Required<Vector>>;
}

/** A throw ends in `hit` and `arrived`, or `missed` and `returned`. Cut short, it ends in `released` and `returned`. */
export type GrappleEvent =
  | (ToolEvent<'hit' | 'arrived'> & { target: number })
  | ToolEvent<'missed' | 'released' | 'returned'>;

/** Where something was, `age` before the end of the step. It moves straight from each waypoint to the next. */
export interface Waypoint extends Vector3 {
  age: number;
}

const velocityOf = (from: Vector3, to: Vector3, time: number) => moved(ORIGIN, between(from, to), 1 / time);

/**
 * Runs one grapple's step, given where the game has moved the owner to. Returns the owner's path on the rope.
 * `scales` are the owner's time scales. They multiply the rope's speeds, as the two ends move in world time.
 */
export function moveGrapple(
  Grapple: Columns<Grapple>,
  entity: number,
  dt: number,
  scales: readonly ScaleUntil[],
  ownerTo: Vector3,
  targetPath: readonly Waypoint[],
  emit: (event: GrappleEvent) => void,
): Waypoint[] {
  const { phase, length, direction, radius } = Grapple;
  const target = Grapple.target[entity];
  const ownerVelocity = velocityOf(Grapple.ownerAt[entity], ownerTo, dt);
  const path: Waypoint[] = [];
  let age = dt;
  /** The two ends of the leg in hand, along which the target moves straight and the owner keeps one scale. */
  let from = { ...Grapple.targetAt[entity], age };
  let to: Waypoint;

  /** Spends the leg's time on a phase that needs `time` more, and says whether it ended. */
  function spend(time: number, speed: number, next: number): boolean {
    const ends = time <= age - to.age + EPSILON;
    const spent = ends ? time : age - to.age;
    length[entity] = ends && next === IDLE ? 0 : length[entity] + (speed / 1000) * spent;
    age -= spent;
    if (ends) phase[entity] = next;
    return ends;
  }

  const reelIn = (speed: number) => spend((length[entity] * 1000) / speed, -speed, IDLE);

  function fly(targetVelocity: Vector3, scale: number) {
    const speed = Grapple.speed[entity] * scale;
    const gap = between(moved(Grapple.ownerAt[entity], ownerVelocity, dt - age), from);
    const drift = between(ownerVelocity, targetVelocity);
    const aim = direction[entity];
    const toHit = Grapple.homing[entity]
      ? timeOfContact(gap, drift, length[entity] + radius[entity], speed / 1000)
      : timeOfContact(moved(gap, aim, -length[entity]), moved(drift, aim, -speed / 1000), radius[entity], 0);
    const toTurn = ((Grapple.range[entity] - length[entity]) * 1000) / speed;
    const hits = scale > 0 && target > 0 && toHit <= toTurn + EPSILON;
    const ended = spend(hits ? toHit : toTurn, speed, hits ? PULLING : RETURNING);
    const gapThen = moved(gap, drift, from.age - age);
    if (Grapple.homing[entity] || (ended && hits)) direction[entity] = unit(gapThen);
    if (!ended) return;
    if (hits) length[entity] = Math.max(lengthOf(gapThen) - radius[entity], 0);
    path.push({ ...moved(ownerTo, ownerVelocity, -age), age });
    emit(hits ? { type: 'hit', entity, age, target } : { type: 'missed', entity, age });
  }

  // The rope keeps its direction and carries the owner along with the target. A chase would depend on the step.
  function pull(targetVelocity: Vector3, scale: number) {
    const isNearAlready = length[entity] === 0;
    if (reelIn(Grapple.pullSpeed[entity] * scale)) emit({ type: 'arrived', entity, age, target });
    if (isNearAlready) return;
    const onRope = moved(moved(to, targetVelocity, to.age - age), direction[entity], -length[entity] - radius[entity]);
    path.push({ ...onRope, age });
    ownerTo = moved(onRope, ownerVelocity, age);
  }

  for (const waypoint of targetPath) {
    for (const [scale, later] of scales) {
      const end = Math.max(waypoint.age, later);
      if (end >= from.age) continue;
      const targetVelocity = velocityOf(from, waypoint, from.age - waypoint.age);
      to = { ...moved(waypoint, targetVelocity, waypoint.age - end), age: end };
      if (phase[entity] === FLYING) fly(targetVelocity, scale);
      if (phase[entity] === PULLING) pull(targetVelocity, scale);
      if (phase[entity] === RETURNING && reelIn(Grapple.returnSpeed[entity] * scale))
        emit({ type: 'returned', entity, age });
      from = to;
    }
  }
  return [...path, { ...ownerTo, age: 0 }];
}
