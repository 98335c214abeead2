import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import { MathUtils, Vector3 } from 'three';
import { mirror, times } from '../../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import { ALONG_Z } from '../../../../stage/placement.ts';
import { sliceAt } from '../../tracks/course.ts';
import { signalAt } from '../../tracks/hazards.ts';
import type { Hazard, Point, Zone } from '../../tracks/track.ts';
import type { InstancedModel } from '../common/instanced-model.ts';
import { isOpen, roadPoint } from '../scenery/site/ground-plan.ts';
import type { Site } from '../scenery/site/site.ts';
import { beforeBridge, warningSign } from './signs.ts';

/** Milliseconds for which each of a post's two lamps is lit: under two flashes a second. */
const FLASH = 400;
/** Milliseconds for an arm to fall or rise. */
const SWING = 800;
const LAMP = { height: 5.3, apart: 0.95, colour: '#ff4030' };
/** A train's gates bar this share of the road from each side. Other arms only point. */
const GATE_SHARE = 0.8;
const POINTER = 3.6; // m
/** The stripes of an arm over the widest road, and two lamps. */
export const BLOCKS_OF_A_POST = 13 + 2;
/** An arm gives way like a saloon door. Metres from a kart's middle to its nose, and past the arm while it swings shut. */
const SHOVE = { nose: 2.5, heldTo: 11, shutAt: 24, widest: 1.4 };

/** A post beside the road with a sign, two lamps, and an arm that falls when its hazard is due. */
export interface Post {
  hazard: Hazard;
  zone: Zone;
  foot: Vector3;
  heading: number;
  side: number;
  arm: number;
  lamps: Vector3[];
}

function raisePost(site: Site, hazard: Hazard, zone: Zone, distance: number, side: number): Post {
  const { track, layersAt, claim } = site;
  const { wall, heading } = sliceAt(track, distance);
  const foot = roadPoint(track, distance, side * (wall + 1.2));
  const { large } = layersAt(distance);
  claim(foot.x, foot.z, 4);
  large.at({ position: foot, rotation: [0, heading, 0] }, () => {
    warningSign(large, hazard.kind);
    mirror((lamp) =>
      large.cylinder(PALETTE.ink, [0.85, 0.85, 0.3], [lamp * LAMP.apart, LAMP.height, 0], { rotation: ALONG_Z }),
    );
  });
  const lamps = mirror((lamp) =>
    new Vector3(lamp * LAMP.apart, LAMP.height, 0.2).applyAxisAngle(new Vector3(0, 1, 0), heading).add(foot),
  );
  return { hazard, zone, foot, heading, side, lamps, arm: hazard.kind === 'train' ? wall * GATE_SHARE : POINTER };
}

/** Just before each stretch that a hazard passes over. A fork has its own sign. */
export function raisePosts(site: Site): Post[] {
  const { track } = site;
  return track.hazards
    .filter(({ fork }) => fork === undefined)
    .flatMap((hazard) =>
      hazard.zones.flatMap((zone) => {
        const distance = beforeBridge(site, zone.from - (hazard.line ? 0 : 10));
        const sides = [-1, 1].filter((side) => !isOpen(sliceAt(track, distance), side));
        return sides.map((side) => raisePost(site, hazard, zone, distance, side));
      }),
    );
}

/** How far a post's arm has fallen, from 0 to 1, and which of its lamps are lit. With reduced motion they don't flash. */
export function readPost({ hazard, zone }: Pick<Post, 'hazard' | 'zone'>, time: number) {
  const { phase, elapsed } = signalAt(hazard, zone, time);
  const swung = clamp(elapsed / SWING, 0, 1);
  const isStillDown = phase === 'warning' && signalAt(hazard, zone, time - elapsed - 1).phase !== 'clear';
  const fallen = phase === 'clear' ? 1 - swung : phase === 'passing' || isStillDown ? 1 : swung;
  const isLit = (lamp: number) => prefersReducedMotion() || Math.abs(Math.floor(time / FLASH) % 2) === lamp;
  return { fallen, lit: [0, 1].map((lamp) => phase !== 'clear' && isLit(lamp)) };
}

export const lampHalo = (position: Vector3, isLit: boolean) => ({ position, size: isLit ? 7 : 0, colour: LAMP.colour });

/** The angle by which karts have pushed an arm forwards. It stays open until their cameras are through. */
export function shoveOf({ foot, heading, side, arm }: Post, karts: readonly Point[]): number {
  let widest = 0;
  for (const { x, y, z } of karts) {
    const past = SHOVE.nose - (x - foot.x) * Math.sin(heading) - (z - foot.z) * Math.cos(heading);
    const out = -side * ((x - foot.x) * Math.cos(heading) - (z - foot.z) * Math.sin(heading));
    if (past < 0 || out < 0 || out > arm + SHOVE.nose || Math.abs(y - foot.y) > LAMP.height) continue;
    const held = 1 - MathUtils.smoothstep(past, SHOVE.heldTo, SHOVE.shutAt);
    widest = Math.max(widest, Math.min(Math.atan2(past, Math.max(out - SHOVE.nose, 1)), SHOVE.widest) * held);
  }
  return widest;
}

const along = new Vector3();
const place = new Vector3();

export function drawPost(blocks: InstancedModel, post: Post, time: number, karts: readonly Point[]): void {
  const { foot, heading, side, arm, lamps } = post;
  const { fallen, lit } = readPost(post, time);
  const angle = (1 - MathUtils.smoothstep(fallen, 0, 1)) * 1.45;
  const level = -side * Math.cos(angle);
  const turned = heading - side * fallen * shoveOf(post, karts);
  along.set(Math.cos(turned) * level, Math.sin(angle), -Math.sin(turned) * level);
  const stripes = Math.round(arm / 1.3);
  times(stripes, (stripe) => {
    place.copy(foot).addScaledVector(along, 0.4 + ((stripe + 0.5) * arm) / stripes).y += 2.9;
    // Behind the sign, which a raised arm would hide.
    place.x -= Math.sin(heading) * 0.6;
    place.z -= Math.cos(heading) * 0.6;
    const orientation = { rotation: [0, turned, -side * angle], scale: [arm / stripes, 0.45, 0.2] } as const;
    blocks.add(place, orientation, stripe % 2 ? PALETTE.white : PALETTE.red);
  });
  lamps.forEach((lamp, index) => {
    if (lit[index]) blocks.add(lamp, { rotation: [0, heading, Math.PI / 4], scale: [1, 1, 0.2] }, '#ffb090');
  });
}
