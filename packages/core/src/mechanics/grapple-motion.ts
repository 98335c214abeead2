import { between, lengthOf, moved, ORIGIN, timeOfContact, unit, type Vector3 } from '../math/vector.ts';
import { EPSILON } from '../time/precision.ts';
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
  hook: Readonly<Vector3>;
  /** 0 if there is none. */
  target: number;
  /** 1 if the hook steers toward its target. */
  homing: number;
  direction: Readonly<Vector3>;
  /** Where the owner and the target were at the last update. */
  ownerAt: Readonly<Vector3>;
  targetAt: Readonly<Vector3>;
}

/** A throw ends in `hit` and `arrived`, or `missed` and `returned`. Cut short, it ends in `released` and `returned`. */
export type GrappleEvent =
  | (ToolEvent<'hit' | 'arrived'> & { target: number })
  | ToolEvent<'missed' | 'released' | 'returned'>;

/** Runs one grapple's step, given where the game has moved both ends to. Returns where the rope puts the owner. */
export function moveGrapple(
  Grapple: Columns<Grapple>,
  entity: number,
  dt: number,
  ownerTo: Vector3,
  targetTo: Vector3,
  emit: (event: GrappleEvent) => void,
): Vector3 {
  const { phase, length, direction, radius } = Grapple;
  const target = Grapple.target[entity];
  const ownerVelocity = moved(ORIGIN, between(Grapple.ownerAt[entity], ownerTo), 1 / dt);
  const targetVelocity = moved(ORIGIN, between(Grapple.targetAt[entity], targetTo), 1 / dt);
  let left = dt;

  /** Spends time on a phase that needs `time` more, and says whether it ended. */
  function spend(time: number, speed: number, next: number): boolean {
    const ends = time <= left + EPSILON;
    const spent = ends ? time : left;
    length[entity] = ends && next === IDLE ? 0 : length[entity] + (speed / 1000) * spent;
    left -= spent;
    if (ends) phase[entity] = next;
    return ends;
  }

  const reelIn = (speed: number) => spend((length[entity] * 1000) / speed, -speed, IDLE);

  if (phase[entity] === FLYING) {
    const speed = Grapple.speed[entity];
    const gap = between(Grapple.ownerAt[entity], Grapple.targetAt[entity]);
    const drift = between(ownerVelocity, targetVelocity);
    const aim = direction[entity];
    const toHit = Grapple.homing[entity]
      ? timeOfContact(gap, drift, length[entity] + radius[entity], speed / 1000)
      : timeOfContact(moved(gap, aim, -length[entity]), moved(drift, aim, -speed / 1000), radius[entity], 0);
    const toTurn = ((Grapple.range[entity] - length[entity]) * 1000) / speed;
    const hits = target > 0 && toHit <= toTurn + EPSILON;
    const ended = spend(hits ? toHit : toTurn, speed, hits ? PULLING : RETURNING);
    const gapThen = moved(gap, drift, dt - left);
    if (Grapple.homing[entity] || (ended && hits)) direction[entity] = unit(gapThen);
    if (ended && hits) length[entity] = Math.max(lengthOf(gapThen) - radius[entity], 0);
    if (ended) emit(hits ? { type: 'hit', entity, age: left, target } : { type: 'missed', entity, age: left });
  }

  if (phase[entity] === RETURNING && reelIn(Grapple.returnSpeed[entity])) emit({ type: 'returned', entity, age: left });
  if (phase[entity] !== PULLING) return ownerTo;

  // The rope keeps its direction and carries the owner along with the target. A chase would depend on the step.
  if (reelIn(Grapple.pullSpeed[entity])) emit({ type: 'arrived', entity, age: left, target });
  const onRope = moved(moved(targetTo, targetVelocity, -left), direction[entity], -length[entity] - radius[entity]);
  return moved(onRope, ownerVelocity, left);
}
