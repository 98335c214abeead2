import { lerp } from '@sundown/core';
import { type Bone, MathUtils, Vector3 } from 'three';
import { ORIGIN, type Triple } from '../../stage/placement.ts';
import { type Body, BOOT_HEIGHT, type Limb } from './body.ts';
import type { CastMember } from './member.ts';
import { type Stance, STANDING } from './poses.ts';

/** A stance as a flat list of numbers, so that any two blend by simple interpolation. */
export type PoseVector = number[];

/** Where each part starts in a vector. A limb takes six numbers and a rotation three. */
const AT = { arms: 0, legs: 12, guns: 24, tilt: 30, lean: 33, look: 36, lift: 39, floored: 40 };

/** A holstered gun points at the ground, so it swings up as it is drawn. */
const HOLSTERED: Triple = [1.2, 0, 0];

export function toPoseVector(stance: Stance): PoseVector {
  const {
    arms,
    legs = STANDING,
    guns = [null, null],
    tilt = ORIGIN,
    lean = ORIGIN,
    look = ORIGIN,
    lift = 0,
    floored = 0,
  } = stance;
  const limbs = [...arms, ...legs].flat().flatMap((direction) => new Vector3(...direction).normalize().toArray());
  return [...limbs, ...guns.flatMap((aim) => aim ?? HOLSTERED), ...tilt, ...lean, ...look, lift, floored];
}

export function blend(from: PoseVector, to: PoseVector, share: number, target: PoseVector): PoseVector {
  for (let index = 0; index < from.length; index++) target[index] = lerp(from[index], to[index], share);
  return target;
}

/** Turns the bones, and sets the hips at the height that keeps the lower foot on the ground. */
export function applyPoseVector(body: Body, member: CastMember, vector: PoseVector): void {
  const turn = (bone: Bone, at: number, side = 1) =>
    bone.rotation.set(vector[at], vector[at + 1] * side, vector[at + 2] * side);
  turn(body.hips, AT.tilt);
  turn(body.torso, AT.lean);
  turn(body.head.bone, AT.look);

  for (let index = 0; index < 2; index++) {
    const side = index ? 1 : -1;
    const [arm, leg, gun] = [body.arms[index], body.legs[index], body.guns[index]];
    bend(arm, vector, AT.arms + index * 6, side);
    arm.end.quaternion.copy(arm.lower.quaternion);
    bend(leg, vector, AT.legs + index * 6, side);
    // A boot stays flat unless its shin is well forward.
    const shinForward = vector[AT.legs + index * 6 + 5];
    leg.end.rotation.set(-1.4 * MathUtils.smoothstep(shinForward, 0.2, 1), side * 0.5, 0);
    if (gun.parent !== body.torso) continue;
    gun.position.copy(arm.end.position);
    turn(gun, AT.guns + index * 3, side);
  }

  const thighsForward = (body.legs[0].upper.rotation.x + body.legs[1].upper.rotation.x) / 2;
  body.skirt.rotation.x = -Math.max(0, thighsForward - 0.4) * 0.8;

  const standing = BOOT_HEIGHT - Math.min(body.legs[0].end.position.y, body.legs[1].end.position.y);
  body.hips.position.y = lerp(standing, member.torso[2] * 0.4, vector[AT.floored]) + vector[AT.lift];
}

const direction = new Vector3();

function bend({ upper, lower, end, length }: Limb, vector: PoseVector, at: number, side: number): void {
  const point = (bone: Bone, from: number, next: Bone) => {
    const { x, y, z } = direction.set(vector[from] * side, vector[from + 1], vector[from + 2]).normalize();
    // Swung forward, then sideways, which keeps the palm to the front.
    bone.rotation.set(Math.asin(z), 0, Math.atan2(-x, y), 'ZXY');
    next.position.copy(bone.position).addScaledVector(direction, length);
  };
  point(upper, at, lower);
  point(lower, at + 3, end);
}
