import { smooth } from '@sundown/core';
import { HemisphereLight, PointLight, Scene, SpotLight, type Object3D } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { sundownMaterial } from '../../../art/mesh/materials.ts';
import type { Point2 } from '../../../art/mesh/patterns.ts';
import { seedLooks } from '../../../art/mesh/random.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { asDetail } from '../../../stage/quality.ts';
import { createBlanket } from './blanket.ts';
import { createCardTable, createFloor } from './card-table.ts';
import { CLUTTER } from './clutter.ts';
import { createLantern } from './lantern.ts';
import type { Grid } from '../layout/grid.ts';
import { tablePlanFor, SQUARENESS } from '../layout/table-plan.ts';

type Prop = keyof typeof CLUTTER | 'lantern';

/** Where each prop stands. Along the table's length, metres count from the edge of the cards, with a sign for the side. */
const PLACES: Record<Prop, Record<'across' | 'upright', Point2>> = {
  lantern: { across: [-1.9, 1.45], upright: [-2.5, -1.25] },
  winnings: { across: [-1.6, 3.4], upright: [-2.3, 1.15] },
  dice: { across: [-0.62, -2.7], upright: [-0.2, -1.2] },
  bottle: { across: [0.68, -2.9], upright: [2.9, -1.1] },
  stake: { across: [0.45, 2.4], upright: [0.9, -1.15] },
  gun: { across: [1.5, 0.55], upright: [0.2, 1.15] },
  hat: { across: [2.75, 2.45], upright: [2.6, 1.65] },
};

/** The same beside players, who leave room only at the ends of the table, on a wide screen. */
const SEATED_PLACES: Partial<Record<Prop, Point2>> = {
  lantern: [-1.9, 1.1],
  dice: [-1.3, -1.4],
  winnings: [1.7, 1.4],
  gun: [1.2, -0.9],
};

/** Half of the oval's shorter side, in metres. */
const OVAL_WIDTH = 5.7;
/** Metres of felt beyond the cards, at each end of the table. */
const TABLE_END = { across: 4.7, upright: 4 };
/** How much brighter the lantern burns for each match of a streak, and at most. */
const STREAK_GLOW = { each: 0.12, most: 0.6 };

function createLamp(isSeated: boolean): SpotLight {
  const lamp = new SpotLight('#ffe8bc', 3.3, 0, 0.76, 0.9, 0);
  lamp.position.set(-6.5, 12, -1.5);
  lamp.target.position.set(-0.2, 0, 0);
  if (isSeated) {
    // From the front and from further off, so that it reaches every face.
    lamp.position.set(-6, 19, 7);
    lamp.target.position.set(0, 0, -1.5);
  }
  lamp.castShadow = true;
  lamp.shadow.mapSize.setScalar(2048);
  Object.assign(lamp.shadow, { bias: -0.0003, normalBias: 0.02, radius: 4 });
  Object.assign(lamp.shadow.camera, { near: 4, far: 36 });
  return lamp;
}

/** A pool of lamplight on green felt, with clutter only at the edges. */
export function createSaloon(isSeated: boolean) {
  seedLooks(21);
  const material = sundownMaterial({ indoor: true });
  const table = createCardTable(material, isSeated ? SQUARENESS : 2);
  const blanket = createBlanket(material);
  const lantern = createLantern();
  const lamp = createLamp(isSeated);
  const flame = new PointLight('#ff6a1e', 0, 8, 1.2);
  const props = new Map<Prop, Object3D>([['lantern', lantern.group]]);
  for (const [name, draw] of Object.entries(CLUTTER)) {
    if (isSeated && !(name in SEATED_PLACES)) continue;
    const mesh = new Builder().at({}, draw).build({ material });
    props.set(name as Prop, isSeated ? asDetail(mesh) : mesh);
  }

  const scene = new Scene().add(createFloor(material), table.group, blanket, ...props.values());
  scene.add(lamp, lamp.target, flame, new HemisphereLight('#9a7ad6', '#c9765a', 1.35));
  let [age, glow] = [0, 0];

  return {
    scene,
    material,
    blanket,

    /** Fits the table to the cards, and clears the props out of their way. */
    arrange(grid: Grid) {
      const { shape, reach } = grid;
      const way = shape === 'upright' ? 'upright' : 'across';
      const isUpright = way === 'upright';
      const oval = isUpright
        ? { x: OVAL_WIDTH, z: reach.z + TABLE_END.upright }
        : { x: reach.x + TABLE_END.across, z: OVAL_WIDTH };
      table.fit(isSeated ? tablePlanFor(grid) : { felt: oval, rail: 1 });
      blanket.scale.set(reach.x + 0.2, 1, reach.z + 0.1);
      for (const [name, prop] of props) {
        const [x, z] = isSeated ? SEATED_PLACES[name]! : PLACES[name][way];
        if (isUpright && !isSeated) prop.position.set(x, 0, z + Math.sign(z) * reach.z);
        else prop.position.set(x + Math.sign(x) * reach.x, 0, z);
        prop.visible = !isSeated || shape === 'wide';
      }
      flame.position.copy(lantern.group.position).setY(1.3);
    },

    update(elapsed: number, streak: number) {
      age += elapsed;
      glow = smooth(glow, Math.min(streak * STREAK_GLOW.each, STREAK_GLOW.most), 200, elapsed);
      const flicker = prefersReducedMotion() ? 0 : 0.035 * Math.sin(age / 170) + 0.03 * Math.sin(age / 410);
      lantern.setBrightness(1 + glow + flicker);
      flame.intensity = 7 * (1 + glow + flicker);
    },
  };
}
