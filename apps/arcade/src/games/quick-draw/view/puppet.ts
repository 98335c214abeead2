import { ease, smooth, tween } from '@sundown/core';
import { Vector3 } from 'three';
import { createActor, type Actor } from '../../../art/cast/actor.ts';
import { wearing } from '../../../art/cast/cast.ts';
import { POSES } from '../../../art/cast/poses.ts';
import { arch } from '../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../art/mesh/random.ts';
import { worn } from '../../../profile/wardrobe.ts';
import { isOnBeat } from '../../../stage/beat.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { beatOf } from './acts.ts';
import type { Effects } from './effects.ts';
import type { Spot } from './framing.ts';
import type { Part } from './parts.ts';
import { COSTUMES, type Costume } from './wardrobe.ts';

/** Milliseconds and metres. */
const LEAP = { lasts: 430, stagger: 90, from: -7, height: 1.6, squash: 240 };
const KNOCK_BACK = { lasts: 480, distance: 1.1 };
const TWITCH = 190;
const SIDESTEP_HALF_LIFE = 26;
const ARRIVED_WITHIN = 0.4;
const STARS_EVERY = 260;
const BOSS_SCALE = 1.22;
const LONG_AGO = 60_000;

/** An actor that acts out a part. */
export interface Puppet {
  actor: Actor;
  part: Part | undefined;
  /** Takes up a part, or leaves the stage. `atOnce` skips the entrance and the start of the act. */
  play(part: Part | undefined, atOnce: boolean): void;
  /** Its lane, unless it is off stage or still on its way from another. */
  standsIn(): number | undefined;
  twitch(): void;
  update(spots: readonly Spot[], elapsed: number): void;
}

export function createPuppet(costume: Costume, effects: Effects): Puppet {
  const member = COSTUMES[costume];
  // The sheriff is the player, in the hat from the store.
  const actor = createActor(costume === 'sheriff' ? wearing(member, worn('hat')) : member);
  const { object } = actor;
  const head = new Vector3();
  let sinceEntrance = 0;
  let sinceAct = 0;
  let twitchLeft = 0;
  let sidestep = 0;
  let lastLane = 0;
  object.visible = false;

  function beginAct({ act }: Part, atOnce: boolean) {
    sinceAct = atOnce ? LONG_AGO : 0;
    twitchLeft = 0;
    const { pose, blend } = beatOf(act, sinceAct);
    actor.setPose(pose, atOnce ? 0 : blend);
    if (act === 'fall') {
      actor.loseHat([jitter(2.2), random(8.5, 9.5), -1]);
      actor.dropGuns([0.9, 4.5, 0.3]);
    } else actor.recover();
    // A head start, so that the very first frame, which may be frozen, already shows the move.
    actor.update(atOnce ? LONG_AGO : blend / 2);
  }

  function place(spot: Spot, { act, isBoss }: Part) {
    const leap = tween(sinceEntrance, { duration: LEAP.lasts });
    const landing = tween(sinceEntrance, { delay: LEAP.lasts, duration: LEAP.squash });
    const squash = 0.16 * Math.sin(Math.PI * landing) * (1 - landing);
    const knock = act === 'fall' ? tween(sinceAct, { duration: KNOCK_BACK.lasts, ease: ease.outQuad }) : 0;
    const size = spot.scale * (isBoss ? BOSS_SCALE : 1) * Math.min(1, leap * 3);
    object.rotation.y = spot.turn;
    object.scale.set(size * (spot.isMirrored ? -1 - squash : 1 + squash), size * (1 - 2 * squash), size);
    object.position.set(sidestep, LEAP.height * arch(leap), LEAP.from * (1 - leap)).add(spot.position);
    object.position.z -= KNOCK_BACK.distance * knock;
  }

  const puppet: Puppet = {
    actor,
    part: undefined,
    play(part, atOnce) {
      const before = puppet.part;
      const isNew = before?.key !== part?.key;
      puppet.part = part;
      object.visible = part !== undefined;
      if (before && isNew && !atOnce) effects.poof(object.position);
      if (!part) return;
      if (isNew || atOnce) {
        sinceEntrance = atOnce || prefersReducedMotion() ? LONG_AGO : -LEAP.stagger * part.lane;
        [lastLane, sidestep] = [part.lane, 0];
      }
      if (isNew || atOnce || before?.act !== part.act) beginAct(part, atOnce || isNew);
    },
    standsIn: () => (Math.abs(sidestep) < ARRIVED_WITHIN ? puppet.part?.lane : undefined),
    twitch() {
      twitchLeft = TWITCH;
    },
    update(spots, elapsed) {
      const { part } = puppet;
      if (!part) return;
      const spot = spots[part.lane];
      const crossed = (moment: number, age: number) => age < moment && age + elapsed >= moment;
      const hasLanded =
        crossed(LEAP.lasts, sinceEntrance) || (part.act === 'fall' && crossed(KNOCK_BACK.lasts, sinceAct));
      sinceEntrance += elapsed;
      sinceAct += elapsed;
      twitchLeft -= elapsed;
      const seesStars = (part.act === 'fall' || part.act === 'reel') && isOnBeat(STARS_EVERY, sinceAct, elapsed);
      sidestep = smooth(sidestep + spots[lastLane].position.x - spot.position.x, 0, SIDESTEP_HALF_LIFE, elapsed);
      lastLane = part.lane;

      const { pose, blend } = twitchLeft > 0 ? { pose: POSES.twitch, blend: 50 } : beatOf(part.act, sinceAct);
      actor.setPose(pose, blend);
      actor.update(elapsed);
      place(spot, part);
      if (hasLanded) effects.thud(object.position);
      if (seesStars) effects.daze(actor.body.head.bone.getWorldPosition(head));
    },
  };
  return puppet;
}
