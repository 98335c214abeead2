import { ease, smooth, tween } from '@sundown/core';
import { Vector3 } from 'three';
import { createActor, type Actor } from '../../../../art/cast/actor.ts';
import type { CastMember } from '../../../../art/cast/member.ts';
import { POSES } from '../../../../art/cast/poses.ts';
import { arch } from '../../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../../art/mesh/random.ts';
import { isOnBeat } from '../../../../stage/beat.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import type { Effects } from '../../../../art/effects/effects.ts';
import type { Spot } from '../scene/framing.ts';
import { poseAt } from './animations.ts';
import type { Appearance } from './appearances.ts';

/** Milliseconds and metres. */
const LEAP = { lasts: 430, stagger: 90, from: -7, height: 1.6, squash: 240 };
const KNOCK_BACK = { lasts: 480, distance: 1.1 };
const TWITCH = 190;
const SIDESTEP_HALF_LIFE = 26;
const ARRIVED_WITHIN = 0.4;
const STARS_EVERY = 260;
const BOSS_SCALE = 1.22;
const LONG_AGO = 60_000;

/** The model of one costume, and its animation. */
export interface Figure {
  actor: Actor;
  appearance: Appearance | undefined;
  /** Takes on an appearance, or leaves the scene. `atOnce` skips the entrance and the start of the animation. */
  show(appearance: Appearance | undefined, atOnce: boolean): void;
  /** Its lane, unless it is out of the scene or still on its way from another. */
  standsIn(): number | undefined;
  twitch(): void;
  update(spots: readonly Spot[], elapsed: number): void;
}

export function createFigure(member: CastMember, effects: Effects, keepsOutline: boolean): Figure {
  const actor = createActor(member, 'idle', { keepsOutline });
  const { object } = actor;
  const head = new Vector3();
  let sinceEntrance = 0;
  let sinceAnimation = 0;
  let twitchLeft = 0;
  let sidestep = 0;
  let lastLane = 0;
  object.visible = false;

  function beginAnimation({ animation }: Appearance, atOnce: boolean) {
    sinceAnimation = atOnce ? LONG_AGO : 0;
    twitchLeft = 0;
    const { pose, blend } = poseAt(animation, sinceAnimation);
    actor.setPose(pose, atOnce ? 0 : blend);
    if (animation === 'fall') {
      actor.loseHat([jitter(2.2), random(8.5, 9.5), -1]);
      actor.dropGuns([0.9, 4.5, 0.3]);
    } else actor.recover();
    // A head start, so that the very first frame, which may be frozen, already shows the move.
    actor.update(atOnce ? LONG_AGO : blend / 2);
  }

  function place(spot: Spot, { animation, isBoss }: Appearance) {
    const leap = tween(sinceEntrance, { duration: LEAP.lasts });
    const landing = tween(sinceEntrance, { delay: LEAP.lasts, duration: LEAP.squash });
    const squash = 0.16 * Math.sin(Math.PI * landing) * (1 - landing);
    const knock = animation === 'fall' ? tween(sinceAnimation, { duration: KNOCK_BACK.lasts, ease: ease.outQuad }) : 0;
    const size = spot.scale * (isBoss ? BOSS_SCALE : 1) * Math.min(1, leap * 3);
    object.rotation.y = spot.turn;
    object.scale.set(size * (spot.isMirrored ? -1 - squash : 1 + squash), size * (1 - 2 * squash), size);
    object.position.set(sidestep, LEAP.height * arch(leap), LEAP.from * (1 - leap)).add(spot.position);
    object.position.z -= KNOCK_BACK.distance * knock;
  }

  const figure: Figure = {
    actor,
    appearance: undefined,
    show(appearance, atOnce) {
      const before = figure.appearance;
      const isNew = before?.key !== appearance?.key;
      figure.appearance = appearance;
      object.visible = appearance !== undefined;
      if (before && isNew && !atOnce) effects.poof(object.position);
      if (!appearance) return;
      if (isNew || atOnce) {
        sinceEntrance = atOnce || prefersReducedMotion() ? LONG_AGO : -LEAP.stagger * appearance.lane;
        [lastLane, sidestep] = [appearance.lane, 0];
      }
      if (isNew || atOnce || before?.animation !== appearance.animation) beginAnimation(appearance, atOnce || isNew);
    },
    standsIn: () => (Math.abs(sidestep) < ARRIVED_WITHIN ? figure.appearance?.lane : undefined),
    twitch() {
      twitchLeft = TWITCH;
    },
    update(spots, elapsed) {
      const { appearance } = figure;
      if (!appearance) return;
      const spot = spots[appearance.lane];
      const crossed = (moment: number, age: number) => age < moment && age + elapsed >= moment;
      const hasLanded =
        crossed(LEAP.lasts, sinceEntrance) ||
        (appearance.animation === 'fall' && crossed(KNOCK_BACK.lasts, sinceAnimation));
      sinceEntrance += elapsed;
      sinceAnimation += elapsed;
      twitchLeft -= elapsed;
      const seesStars =
        (appearance.animation === 'fall' || appearance.animation === 'reel') &&
        isOnBeat(STARS_EVERY, sinceAnimation, elapsed);
      sidestep = smooth(sidestep + spots[lastLane].position.x - spot.position.x, 0, SIDESTEP_HALF_LIFE, elapsed);
      lastLane = appearance.lane;

      const { pose, blend } =
        twitchLeft > 0 ? { pose: POSES.twitch, blend: 50 } : poseAt(appearance.animation, sinceAnimation);
      actor.setPose(pose, blend);
      actor.update(elapsed);
      place(spot, appearance);
      if (hasLanded) effects.thud(object.position);
      if (seesStars) effects.daze(actor.body.head.bone.getWorldPosition(head));
    },
  };
  return figure;
}
