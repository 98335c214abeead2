import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import { Vector3 } from 'three';
import { type Colour, mix } from '../../../../art/mesh/colour.ts';
import { limitOutline } from '../../../../art/mesh/outline.ts';
import { arch, mirror, times } from '../../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import type { Body } from '../../tracks/hazards.ts';
import type { HazardKind } from '../../tracks/plan.ts';
import type { Hazard, Track } from '../../tracks/track.ts';
import { createInstancedModel, type InstancedModel } from '../common/instanced-model.ts';
import type { Theme } from '../scenery/site/themes.ts';
import * as models from './models.ts';
import { leadOf, wayPoint } from './ways.ts';

const CARS = [PALETTE.red, PALETTE.gold, PALETTE.orange];
const HIDES = ['#c86438', '#fff1d6', '#8c5444', '#fff1d6', '#e8a458'];
const STRIDE = 4.2; // m
/** A trail of puffs: metres between them, how many, metres up at first and at last, and their greatest radius. */
const TRAILS = {
  smoke: { spacing: 3, count: 10, from: 7, to: 12, size: 2.3 },
  herd: { spacing: 1.7, count: 4, from: 0.1, to: 1, size: 0.65 },
  boulder: { spacing: 2, count: 4, from: 0.1, to: 1, size: 0.6 },
};
/** Arrows on the road show where a boulder will roll: metres between them, and how many. */
const PATH = { spacing: 5, count: 6 };

/** `scale` is 1, but for a body that would fill the picture. */
type DrawBody = (hazard: Hazard, body: Body, scale: number) => void;

const UP = new Vector3(0, 1, 0);
const place = new Vector3();

/** The most of a kind that can be out at once. With a smaller pool, a kart could be hit by one that is not drawn. */
function mostBodies({ hazards }: Track, kind: HazardKind): number {
  const passesOf = (hazard: Hazard) =>
    1 + Math.floor((hazard.length + leadOf(hazard)) / (hazard.speed * hazard.period));
  return hazards.reduce(
    (sum, hazard) => sum + (hazard.kind === kind ? passesOf(hazard) * hazard.members.length : 0),
    0,
  );
}

/** For the legs of the cattle, and the arrows ahead of the boulders. */
export const mostBlocks = (track: Track) =>
  4 * mostBodies(track, 'cattle') + 2 * PATH.count * mostBodies(track, 'boulders');

/** The models that a track's hazards need, and how to draw a body of each kind. All follows from where the body is. */
export function createBodies(track: Track, theme: Theme, blocks: InstancedModel) {
  const pools: InstancedModel[] = [];
  const pool = (draw: Parameters<typeof createInstancedModel>[0], capacity: number, outline = 0.07) => {
    const model = createInstancedModel(draw, capacity, { outline, castShadow: outline > 0 });
    limitOutline(model.mesh);
    pools.push(model);
    return model;
  };
  const puffs = pool(models.puff, 64, 0);
  const dust = mix(theme.road[1], PALETTE.cream, 0.55);

  /** Each puff stays where it was left, so it is found from its own place on the way. */
  function trail(hazard: Hazard, { along, pass, member }: Body, kind: keyof typeof TRAILS, colour: Colour, lead = 0) {
    const { spacing, count, from, to, size } = TRAILS[kind];
    times(count, (index) => {
      const left = (Math.floor((along + lead) / spacing) - index) * spacing;
      const age = (along + lead - left) / (spacing * count);
      if (left < 4 || left > hazard.length - 4) return;
      const scatter = Math.sin(left * 12.9 + member);
      const { x, y, z } = wayPoint(track, hazard, left, pass, hazard.members[member].aside + scatter * age * 1.5);
      const scale = size * Math.sqrt(arch(age)) * (1 + 0.2 * scatter) + 0.01;
      puffs.add([x, y + from + (to - from) * Math.sqrt(age), z], { scale }, colour);
    });
  }

  const makers: Record<HazardKind, (most: number) => DrawBody> = {
    train(most) {
      const [engines, cars] = [pool(models.engine, most), pool(models.car, most)];
      return (hazard, body, scale) => {
        const { x, y, z, heading, member, along } = body;
        const sway = prefersReducedMotion() ? 0 : 0.025 * Math.sin(along * 0.6 + member);
        const orientation = { rotation: [0, heading, sway], scale: [1, scale, 1] } as const;
        if (member > 0) return cars.add([x, y, z], orientation, CARS[(member - 1) % CARS.length]);
        engines.add([x, y, z], orientation);
        trail(hazard, body, 'smoke', '#c8c0dc', 2.3);
      };
    },
    cattle(most) {
      const cows = pool(models.cow, most, 0.06);
      return (hazard, body) => {
        const { x, y, z, heading, member, along } = body;
        const step = (along / STRIDE) * 2 * Math.PI + member * 2.4;
        const bounce = prefersReducedMotion() ? 0 : 1;
        const lift = bounce * 0.2 * (1 + Math.sin(step));
        const hide = HIDES[member % HIDES.length];
        cows.add([x, y + lift, z], { rotation: [bounce * 0.14 * Math.cos(step), heading, 0] }, hide);
        mirror((end) =>
          mirror((side) => {
            const swing = 0.8 * Math.sin(step + side * 0.4) * end;
            place.set(side * 0.42, 1.05 - 0.5 * Math.cos(swing), 0.15 + end * 0.8 - 0.5 * Math.sin(swing));
            place.applyAxisAngle(UP, heading).add(body).y += lift;
            blocks.add(place, { rotation: [swing, heading, 0], scale: [0.3, 1.1, 0.3] }, '#54342e');
          }),
        );
        if (member % 3 === 2) trail(hazard, body, 'herd', dust, -1);
      };
    },
    carts(most) {
      const carts = pool(models.cart, most, 0.06);
      return (_, { x, y, z, heading, along, member }) => {
        const rattle = prefersReducedMotion() ? 0 : 0.05 * Math.sin(along * 2 + member);
        carts.add([x, y + 0.05, z], { rotation: [0, heading, rattle] });
      };
    },
    boulders(most) {
      const boulders = pool((builder) => models.boulder(builder, theme.stone), most, 0.04);
      return (hazard, body, scale) => {
        const { x, y, z, heading, along, pass } = body;
        // It crumbles on the rubble at the end of its way.
        const radius = scale * hazard.members[0].halfWidth * clamp((hazard.length - along) / 2, 0.3, 1);
        boulders.add([x, y + radius, z], {
          rotation: [-along / hazard.members[0].halfWidth, heading, 0],
          scale: radius,
        });
        trail(hazard, body, 'boulder', dust, -1);
        times(PATH.count, (index) => {
          const ahead = (Math.floor(along / PATH.spacing) + index + 1) * PATH.spacing;
          if (ahead < 0 || ahead > hazard.length - 10) return;
          const size = Math.min(1, 2 * (1 - (ahead - along) / (PATH.count * PATH.spacing))) + 0.01;
          mirror((side) => {
            const spot = wayPoint(track, hazard, ahead, pass, side * 0.7 * size);
            const orientation = {
              rotation: [0, spot.heading + side * 0.7, 0],
              scale: [2 * size, 0.3, 0.5 * size],
            } as const;
            blocks.add([spot.x, spot.y, spot.z], orientation, PALETTE.orange);
          });
        });
      };
    },
  };
  const kinds = new Set(track.hazards.map(({ kind }) => kind));
  return { draws: new Map([...kinds].map((kind) => [kind, makers[kind](mostBodies(track, kind))])), pools };
}
