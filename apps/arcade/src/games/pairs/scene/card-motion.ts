import { clamp, ease, lerp, smooth, tween } from '@sundown/core';
import { arch } from '../../../art/mesh/patterns.ts';
import type { CardState } from '../rules/readouts.ts';

/** `shown` is face up for no reason but to be looked at. `reached` is picked, and waits for its face. */
export type Showing = CardState | 'shown' | 'reached';

export const showsFace = (state: Showing) => state !== 'down' && state !== 'reached';

/** Milliseconds. */
export const FLIP = 240;
const HOP = 420;
const SHAKE = 420;
const SPIN = 620;
/** The cards sweep into a pile, then fly out one after another over `spread`. */
export const DEAL = { gather: 240, rest: 60, spread: 420, flight: 280 };
/** A won pair is on show for a moment, then flies to its pile. */
export const TO_PILE = { delay: FLIP + 560, duration: 480 };
/** Metres above the felt. */
const LIFT = {
  flip: 0.85,
  hop: 0.55,
  spin: 1.5,
  pointedAt: 0.14,
  picked: 0.08,
  glimpsed: 0.3,
  eachInPile: 0.05,
  toPile: 1.6,
};
const LIFT_HALF_LIFE = 40;
/** How far a card turns without its face. No camera can see under it yet. */
const REACHED_TURN = 0.27;

/** How a card looks, as opposed to what it is. Each age is in ms since that movement began, and negative before. */
export function createMotion(state: Showing, skew: number) {
  return {
    state,
    skew,
    /** From 0, face down, to 1, face up. */
    turn: state === 'down' ? 0 : 1,
    lift: 0,
    stateAge: Infinity,
    hopAge: Infinity,
    spinAge: Infinity,
  };
}

export type Motion = ReturnType<typeof createMotion>;

export function advanceMotion(motion: Motion, state: Showing, isPointedAt: boolean, elapsed: number) {
  if (state !== motion.state) Object.assign(motion, { state, stateAge: 0 });
  const restingLift = state === 'picked' || state === 'glimpsed' ? LIFT[state] : 0;
  const wanted = state === 'reached' ? REACHED_TURN : Number(state !== 'down');
  motion.turn = clamp(wanted, motion.turn - elapsed / FLIP, motion.turn + elapsed / FLIP);
  motion.lift = smooth(motion.lift, restingLift + (isPointedAt ? LIFT.pointedAt : 0), LIFT_HALF_LIFE, elapsed);
  motion.stateAge += elapsed;
  motion.hopAge += elapsed;
  motion.spinAge += elapsed;
}

/** How far a card is from its place towards the pile, `age` into the deal. `along` is 0 for the first card, 1 for the last. */
export function shareInPile(age: number, along: number): number {
  const delay = DEAL.gather + DEAL.rest + along * DEAL.spread;
  const gathered = tween(age, { duration: DEAL.gather, ease: ease.inOutQuad });
  return gathered - tween(age, { delay, duration: DEAL.flight, ease: ease.outCubic });
}

/** Where a card is drawn. `roll` is 0 when its face is up, and `yaw` turns it flat on the table. */
export function poseOf(motion: Motion, home: { x: number; z: number }, inPile: number, cardsBelow: number) {
  // A card that is picked during the deal goes straight to its place.
  const away = inPile * (1 - motion.turn);
  const hop = arch(tween(motion.hopAge, { duration: HOP }));
  const spin = tween(motion.spinAge, { duration: SPIN, ease: ease.inOutSine });
  const shake = motion.state === 'missed' ? tween(motion.stateAge, { delay: FLIP, duration: SHAKE }) : 0;
  const turn = ease.inOutSine(motion.turn);
  return {
    x: lerp(home.x, 0, away),
    z: lerp(home.z, 0, away),
    y:
      motion.lift +
      arch(turn) * LIFT.flip +
      hop * LIFT.hop +
      arch(spin) * LIFT.spin +
      Math.sqrt(away) * cardsBelow * LIFT.eachInPile,
    roll: (turn - 1 + 2 * spin) * Math.PI,
    yaw: motion.skew * (1 + 5 * away) + arch(away) * 0.5 + Math.sin(shake * 4 * Math.PI) * (1 - shake) * 0.16,
    scale: 1 + hop * 0.08,
  };
}

type Pose = ReturnType<typeof poseOf>;

/** Where a won card is to lie. */
export interface PileSpot {
  x: number;
  y: number;
  z: number;
  scale: number;
}

/** Moves a won card's pose on towards its pile. With less motion it is there at once, after the same look. */
export function towardsPile(pose: Pose, { stateAge, skew }: Motion, pile: PileSpot, isCalm: boolean): Pose {
  const flown = isCalm ? Number(stateAge > TO_PILE.delay) : tween(stateAge, { ...TO_PILE, ease: ease.inOutQuad });
  return {
    x: lerp(pose.x, pile.x, flown),
    y: lerp(pose.y, pile.y + pose.y * pile.scale, flown) + arch(flown) * LIFT.toPile,
    z: lerp(pose.z, pile.z, flown),
    roll: pose.roll,
    yaw: pose.yaw + flown * (2 * Math.PI + 5 * skew),
    scale: pose.scale * lerp(1, pile.scale, flown),
  };
}

/** The same as `poseOf` without travel or bounce, for a player who prefers less motion. */
export function calmPoseOf({ state, skew }: Motion, home: { x: number; z: number }): Pose {
  return { ...home, y: 0, roll: showsFace(state) ? 0 : Math.PI, yaw: skew, scale: 1 };
}
