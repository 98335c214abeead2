import { PALETTE } from '@sundown/assets/look/palette.ts';
import type { Camera, Scene } from 'three';
import { ATMOSPHERES } from '../../../art/lighting/atmospheres.ts';
import { holdSceneryShadows } from '../../../art/lighting/scenery-shadows.ts';
import { addSky, type Cloud } from '../../../art/lighting/sky.ts';
import { addSunlight } from '../../../art/lighting/sunlight.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { mix } from '../../../art/mesh/colour.ts';
import { mirror, times } from '../../../art/mesh/patterns.ts';
import { anyAngle, jitter, pick, random, seedLooks } from '../../../art/mesh/random.ts';
import { building, SHOPS } from '../../../art/scenery/buildings.ts';
import { butte, desertFloor, patch, pebble } from '../../../art/scenery/landscape.ts';
import { cactus, tuft } from '../../../art/scenery/plants.ts';
import { barrel, bunting, crate, wagonWheel } from '../../../art/scenery/props.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { asDetail } from '../../../stage/quality.ts';
import { createBooth } from './booth.ts';
import { SHAPES, type Framing } from './framing.ts';
import { GLASS } from './targets.ts';

const CLOUDS: Cloud[] = [
  [-0.3, 0.17, 0.07],
  [0.26, 0.2, 0.06],
  [0.05, 0.3, 0.08],
  [-0.7, 0.14, 0.08],
  [0.7, 0.15, 0.08],
];

function houses(builder: Builder) {
  builder.at({ position: [-12.6, 0, -5], rotation: [0, 0.85, 0] }, () => building(builder, SHOPS.hotel));
  builder.at({ position: [12.8, 0, -4.5], rotation: [0, -0.85, 0] }, () => building(builder, SHOPS.store));
  mirror((side) => {
    bunting(builder, [side * 7.8, 8, 0.9], [side * 16, 7.2, -1], { sag: 0.7, flags: 12, size: 0.6 });
    barrel(builder, [side * 9, 0, 1.6], 1.3);
  });
}

function clutter(builder: Builder) {
  crate(builder, [-10.3, 0, 2.6], 1.2);
  crate(builder, [-10.2, 1.2, 2.6], 0.75);
  crate(builder, [10.4, 0, 3], 1);
  wagonWheel(builder, [10.6, 0.85, 0.9], 0.85, [-0.25, -0.5, 0]);
  mirror((side) => cactus(builder, [side * 20, 0, 0], 1.5));
  times(50, () => pebble(builder, [jitter(13), 0, random(1.5, 11)], random(0.04, 0.1)));
  times(12, (index) => tuft(builder, [(index % 2 ? 1 : -1) * random(8.5, 13), 0, random(1, 7)], random(0.6, 1)));
  // Yesterday's broken glass.
  times(70, () =>
    builder.plank(
      pick([GLASS.bottle, GLASS.bottle, GLASS.gold]),
      [0.16, 0.03, 0.09],
      [jitter(8), 0.02, random(1.3, 4)],
      {
        rotation: [0, anyAngle(), 0],
        glow: 0.4,
      },
    ),
  );
}

function ground(builder: Builder) {
  desertFloor(builder);
  times(24, (index) => {
    const colour = mix(PALETTE.sand, index % 3 ? PALETTE.dirt : PALETTE.cream, random(0.15, 0.35));
    patch(builder, [jitter(13), -0.045 + index * 0.001, random(1, 12)], [random(1, 3), random(0.4, 1)], colour);
  });
  butte(builder, [-62, 0, -190], { radius: 15, height: 34 });
  butte(builder, [74, 0, -200], { radius: 16, height: 38, side: -1 });
}

/** Builds the scenery, the light and the sky. Call it once all that moves is in the scene. */
export function addAlley(scene: Scene, framing: Framing) {
  const movers = scene.getObjectsByProperty('castShadow', true);
  seedLooks(23);
  const [solid, flat, detail] = times(3, () => new Builder());
  houses(solid);
  ground(flat);
  clutter(detail);
  const booths = Object.values(SHAPES).map((shape) => ({ shape, object: createBooth(shape) }));
  scene.add(solid.build(), flat.build({ castShadow: false }), asDetail(detail.build()));
  scene.add(...booths.map(({ object }) => object));
  const atmosphere = ATMOSPHERES.noon;
  const sunlight = addSunlight(scene, { direction: [0.6, 0.55, 0.8], focus: [0, 3, 0], reach: 20, atmosphere });
  const holdShadows = holdSceneryShadows(sunlight, movers);
  const sky = addSky(scene, { disc: [-0.36, 0.24, -1], discSize: 0.035, height: 0.3, clouds: CLOUDS, atmosphere });

  return {
    update(elapsed: number) {
      sky.update(prefersReducedMotion() ? 0 : elapsed);
      for (const { shape, object } of booths) object.visible = shape === framing.shape;
    },
    prepare: (camera: Camera) => holdShadows(camera, framing.shape.top),
  };
}
