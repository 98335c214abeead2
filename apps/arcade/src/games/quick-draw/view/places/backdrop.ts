import type { Camera, Scene } from 'three';
import { ATMOSPHERES } from '../../../../art/lighting/atmospheres.ts';
import { createHalos } from '../../../../art/mesh/halos.ts';
import { holdSceneryShadows } from '../../../../art/lighting/scenery-shadows.ts';
import { addSky, type Cloud } from '../../../../art/lighting/sky.ts';
import { addSunlight } from '../../../../art/lighting/sunlight.ts';
import { Builder } from '../../../../art/mesh/builder.ts';
import { seedLooks } from '../../../../art/mesh/random.ts';
import { tumbleweed } from '../../../../art/scenery/plants.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import { ORIGIN } from '../../../../stage/placement.ts';
import { asDetail } from '../../../../stage/quality.ts';
import { posterOf, type QuickDrawOptions } from '../../rules/modes.ts';
import { bootHill } from './boot-hill.ts';
import { canyon } from './canyon.ts';
import { dressGround } from './ground.ts';
import { mine } from './mine.ts';
import type { Place } from './place.ts';
import { bank, mainStreet } from './town.ts';

const HIDEOUTS = { bull: mainStreet, slim: bank, ruby: canyon, gus: mine, dolores: bootHill };

const CLOUDS: Cloud[] = [
  [-0.26, 0.19, 0.08],
  [0.21, 0.235, 0.07],
  [0.42, 0.17, 0.06],
  [-0.6, 0.22, 0.08],
  [-0.95, 0.15, 0.07],
  [-1.4, 0.2, 0.09],
];

/** It rolls at its own steady pace behind the figures, so it says nothing about a draw. Metres, and metres a second. */
const TUMBLEWEED = { radius: 0.48, z: -8.5, range: 56, speed: 2.4, bounce: 0.5 };

function placeFor(options: QuickDrawOptions): Place {
  if (options.mode === 'bounty') return HIDEOUTS[posterOf(options).id];
  if (options.mode === 'classic') return mainStreet;
  return { ...mainStreet, atmosphere: ATMOSPHERES.dusk, disc: [-0.25, 0.1, -1] };
}

interface Backdrop {
  update(elapsed: number): void;
  /** To run just before each draw. */
  prepare(camera: Camera): void;
}

/** Builds the scenery, the light and the sky. Call it once all that moves is in the scene. */
export function addBackdrop(scene: Scene, options: QuickDrawOptions): Backdrop {
  const movers = scene.getObjectsByProperty('castShadow', true);
  const place = placeFor(options);
  const { atmosphere, light, disc } = place;
  seedLooks(11);
  const layers = { solid: new Builder(), flat: new Builder(), detail: new Builder() };
  place.build(layers);
  dressGround(layers, place);
  const weedBuilder = new Builder();
  tumbleweed(weedBuilder, ORIGIN, TUMBLEWEED.radius);
  const weed = asDetail(weedBuilder.build());
  scene.add(
    layers.solid.build(),
    layers.flat.build({ castShadow: false }),
    asDetail(layers.detail.build({ castShadow: false })),
    createHalos(layers.solid.halos).mesh,
    weed,
  );
  const sunlight = addSunlight(scene, { direction: light, focus: [0, 2, -9], reach: 23, haze: [15, 135], atmosphere });
  const sky = addSky(scene, { disc, discSize: 0.045, height: 0.3, clouds: CLOUDS, atmosphere });

  let rolled = 10;
  return {
    update(elapsed) {
      const { radius, z, range, speed, bounce } = TUMBLEWEED;
      const moved = prefersReducedMotion() ? 0 : elapsed;
      sky.update(moved);
      rolled = (rolled + (speed * moved) / 1000) % range;
      weed.position.set(rolled - range / 2, radius + bounce * Math.abs(Math.sin(rolled * 0.9)), z);
      weed.rotation.z = -rolled / radius;
    },
    prepare: holdSceneryShadows(sunlight, movers),
  };
}
