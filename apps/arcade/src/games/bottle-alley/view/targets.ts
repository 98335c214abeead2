import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, lerp, tween } from '@sundown/core';
import { Color, type Scene, type Vector3 } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { createHalos, HALO_BEHIND } from '../../../art/mesh/halos.ts';
import { createInstances } from '../../../art/mesh/instances.ts';
import { actorMaterial } from '../../../art/mesh/materials.ts';
import { mirror, points, starPoints, times } from '../../../art/mesh/patterns.ts';
import { glassBottle } from '../../../art/scenery/bottle.ts';
import { ORIGIN, toMatrix } from '../../../stage/placement.ts';
import { isSmashed, targetsOf, type Gallery, type GalleryEvent } from '../rules/gallery.ts';
import { RAIL, TOSS, type Kind } from '../rules/tuning.ts';
import { COUNTER_TOP, type Framing } from './framing.ts';

export const GLASS = { bottle: '#3fc98a', gold: PALETTE.gold, jug: PALETTE.gold, keg: PALETTE.red };

const FLASK = points('0,-0.44 0.22,-0.44 0.38,-0.26 0.4,-0.06 0.3,0.12 0.1,0.24 0.1,0.44 0.14,0.5 0,0.5');
const KEG = points('0,-0.42 0.32,-0.42 0.42,-0.16 0.42,0.16 0.32,0.42 0,0.42');
const SKULL = points(
  '-0.11,-0.23 0.11,-0.23 0.12,-0.1 0.22,-0.04 0.22,0.14 0.11,0.24 -0.11,0.24 -0.22,0.14 -0.22,-0.04 -0.12,-0.1',
);
const BRIGHT = { smooth: true, glow: 0.6 };
const MARK = { glow: 0.9, inked: false, shade: 0 };
/** One loop of the rail, from the middle round. */
const DISPLAY = ['bottle', 'gold', 'bottle', 'keg', 'bottle', 'gold', 'bottle'] as const;
const UNTINTED = new Color(PALETTE.white);
/** A station can hold one target, and one more that is falling. */
const MOST = 2 * RAIL.stations;

function flask(builder: Builder) {
  builder.lathe(PALETTE.gold, FLASK, ORIGIN, BRIGHT);
  builder.extrude(PALETTE.flash, starPoints(5, 0.24, 0.11), 0.03, [0, -0.12, 0.39], MARK);
}

/** Each kind has a shape of its own, so none is told by colour alone. */
export const MODELS: Record<Kind, (builder: Builder) => void> = {
  bottle: (builder) => builder.at({ scale: [1.45, 1.25, 1.45] }, () => glassBottle(builder, GLASS.bottle)),
  gold: (builder) => builder.at({ scale: 1.2 }, flask),
  jug(builder) {
    builder.at({ scale: 1.9 }, () => {
      flask(builder);
      mirror((side) => builder.ring(PALETTE.gold, [0.15, 0.045], [side * 0.24, 0.26, 0], BRIGHT));
      builder.cylinder(PALETTE.red, [0.1, 0.08, 0.12], [0, 0.55, 0], BRIGHT); // stopper
    });
  },
  keg(builder) {
    builder.lathe(PALETTE.red, KEG, ORIGIN, { glow: 0.55 });
    builder.extrude(PALETTE.cream, SKULL, 0.04, [0, 0, 0.4], MARK);
    mirror((side) => {
      builder.cylinder(PALETTE.ink, [0.39, 0.39, 0.08], [0, side * 0.33, 0], { sides: 10, inked: false }); // hoop
      builder.plank(PALETTE.ink, [0.11, 0.12, 0.02], [side * 0.09, 0.04, 0.45], MARK); // eye
    });
    builder.rod(PALETTE.cream, [0, 0.4, 0], [0.12, 0.62, 0], 0.03); // fuse
    builder.ball(PALETTE.flash, 0.08, [0.12, 0.64, 0], { ...MARK, sides: 5 });
  },
};

/** Everything that is tossed. Each is placed by its age, so it is right at any frame rate and after a seek. */
export function createTargets(scene: Scene, framing: Framing) {
  const pools = new Map(
    Object.entries(MODELS).map(([kind, draw]) => {
      const builder = new Builder({ outline: 0.03 });
      draw(builder);
      return [kind, createInstances(builder.geometry(), actorMaterial, MOST)];
    }),
  );
  const halos = createHalos(times(MOST, () => ({ position: ORIGIN, size: 0 })));
  scene.add(halos.mesh, ...[...pools.values()].map(({ mesh }) => mesh));

  function place(kind: Kind, position: Vector3, roll: number, scale: number) {
    pools.get(kind)!.add(toMatrix(position, { rotation: [0, 0, roll], scale }), UNTINTED);
    if (kind !== 'gold' && kind !== 'jug') return;
    const size = scale * (kind === 'jug' ? 4.5 : 2.4);
    halos.set(halos.mesh.count++, { position: position.setZ(HALO_BEHIND * size), size });
  }

  function placeTossed({ Target }: Gallery, target: number, time: number) {
    const { size } = framing.shape;
    const age = time - Target.tossedAt[target];
    const risen = tween(age, { duration: Target.upAt[target] - Target.tossedAt[target], ease: ease.outCubic });
    const fallen = tween(time - Target.downAt[target], { duration: TOSS.fall, ease: ease.inQuad });
    const side = Target.serial[target] % 2 ? 1 : -1;
    const position = framing.station(Target.station[target]);
    position.y = lerp(COUNTER_TOP - size, position.y, risen * (1 - fallen));
    const roll = side * (3 * (1 - risen) + 0.22 * Math.sin(age / 190) - 2.5 * fallen);
    // It shrinks as soon as it can't be hit.
    place(Target.kind[target], position, roll, size * (1 - 0.45 * Math.sqrt(fallen)));
  }

  /** `isOnDisplay` fills the rail, so that the gallery is not bare behind a menu. What is smashed only by a guess still stands. */
  return (gallery: Gallery, time: number, isOnDisplay: boolean, unconfirmed: readonly GalleryEvent[] = []) => {
    const isUnconfirmed = (target: number) =>
      unconfirmed.some(
        (event) =>
          event.type === 'smash' &&
          event.station === gallery.Target.station[target] &&
          event.kind === gallery.Target.kind[target],
      );
    for (const pool of pools.values()) pool.clear();
    halos.mesh.count = 0;
    for (const target of targetsOf(gallery))
      if (!isSmashed(gallery, target) || isUnconfirmed(target)) placeTossed(gallery, target, time);
    if (!isOnDisplay) return;
    place('jug', framing.station(0), 0, framing.shape.size);
    DISPLAY.forEach((kind, index) =>
      mirror((side) => place(kind, framing.station(side * (index + 1)), 0.15 * side, framing.shape.size)),
    );
  };
}
