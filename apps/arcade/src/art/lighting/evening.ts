import type { Scene } from 'three';
import { type Atmosphere, ATMOSPHERES } from './atmospheres.ts';
import { addSky } from './sky.ts';
import { addSunlight } from './sunlight.ts';
import { mix } from '../mesh/colour.ts';
import { times } from '../mesh/patterns.ts';

/** A dusk with more stars, and warm lamplight in place of the sun. */
const EVENING: Atmosphere = {
  ...ATMOSPHERES.dusk,
  sky: ['#ff8a5c', '#b8487c', '#54348c', '#221c54'],
  stars: 0.9,
  sun: '#ffc8a0',
  sunTint: '#c8a8a0',
};
const STEPS = 24;

/** The lamps go down by steps, since each colour is parsed once and kept. */
const DIMMED = times(STEPS + 1, (_, along): Atmosphere => {
  const dim = (from: string, to: string) => `#${mix(from, to, along).getHexString()}`;
  const { sun, sunTint, fill } = EVENING;
  return {
    ...EVENING,
    sun: dim(sun, '#7c70c8'),
    sunTint: dim(sunTint, '#7868b0'),
    fill: [dim(fill[0], '#5c54b8'), dim(fill[1], '#7454ac')],
  };
});

/** The sky and the light, just after sundown. */
export function addEvening(scene: Scene) {
  const sunlight = addSunlight(scene, {
    direction: [0.7, 0.55, 0.75],
    focus: [0, 2, -5],
    reach: 24,
    atmosphere: EVENING,
  });
  const sky = addSky(scene, { disc: [0, -0.012, -1], discSize: 0.06, height: 0.3, atmosphere: EVENING });
  return { sunlight, sky, dim: (share: number) => sunlight.setAtmosphere(DIMMED[Math.round(share * STEPS)]) };
}
