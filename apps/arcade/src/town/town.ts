import { Scene } from 'three';
import { times } from '../art/mesh/patterns.ts';
import type { HatName } from '../art/cast/hats.ts';
import { seedLooks } from '../art/mesh/random.ts';
import { addSky, type Cloud } from '../art/lighting/sky.ts';
import { addSunlight } from '../art/lighting/sunlight.ts';
import type { Layout } from '../games/presentation.ts';
import { disposeScene } from '../stage/dispose.ts';
import { createCamera, fitLens } from '../stage/lens.ts';
import { prefersReducedMotion } from '../stage/motion.ts';
import { showsDetail } from '../stage/quality.ts';
import type { Viewport } from '../stage/viewport.ts';
import { createWindblown } from './windblown.ts';
import { createGreeters } from './greeters.ts';
import { createKeepsakes, type Gap, type Keepsakes } from './keepsakes.ts';
import { blendFor, shapeOf } from './screen-shape.ts';
import { createStreet } from './street.ts';

export interface Town {
  /** It frames itself in `layout.area`, leaving the top to the logo and the bottom to the games. */
  update(layout: Layout, elapsed: number, gap?: Gap): Viewport[];
  dispose(): void;
}

/** The degrees that must be seen, and the share of the screen's height that they get, from the top down. */
const FRAMING = {
  horizontal: { wide: 58, low: 58, upright: 38 },
  vertical: { wide: 40, low: 40, upright: 25 },
  top: { wide: -0.04, low: -0.09, upright: 0.215 },
  height: { wide: 0.95, low: 0.95, upright: 0.33 },
};

const CLOUDS_AHEAD: Cloud[] = [
  [0.42, 0.265, 0.11],
  [0.1, 0.068, 0.045],
  [-0.11, 0.1, 0.05],
  [-0.36, 0.3, 0.08],
];
/** Repeated all round, so that the wind always brings more. */
const CLOUDS = CLOUDS_AHEAD.flatMap(([azimuth, elevation, width]) =>
  times(6, (sixth): Cloud => [azimuth + (sixth * Math.PI) / 3, elevation, width]),
);

/** The lobby's backdrop: Main Street at sundown. For those who prefer reduced motion it is a still. */
export function createTown(hat: HatName, remembered: Keepsakes): Town {
  seedLooks(5);
  const scene = new Scene();
  const camera = createCamera();
  const sunlight = addSunlight(scene, { direction: [1, 0.47, -0.05], focus: [0, 2, -12], reach: 32 });
  const sky = addSky(scene, { disc: [0.012, 0.034, -1], discSize: 0.054, clouds: CLOUDS });
  const windblown = createWindblown();
  const greeters = createGreeters(hat);
  scene.add(...createStreet(), windblown.object, greeters.object);
  const keepsakes = createKeepsakes(remembered);
  scene.add(keepsakes.object);
  let seconds = 0;

  return {
    update({ area }, elapsed, gap) {
      const step = prefersReducedMotion() ? 0 : elapsed;
      const shape = shapeOf(area);
      seconds += step / 1000;
      sky.update(step);
      windblown.show(seconds);
      greeters.update(seconds, step, shape);
      keepsakes.arrange(shape);

      const framing = (key: keyof typeof FRAMING) => blendFor(shape, FRAMING[key]);
      const band = { ...area, y: area.y + area.height * framing('top'), height: area.height * framing('height') };
      const least = { horizontal: framing('horizontal'), vertical: framing('vertical') };
      fitLens(camera, area, band, least);
      // From the middle of its sway, so that the monument keeps still.
      camera.position.set(0, 3.1, 19.5);
      camera.lookAt(0, 3.05, 0);
      if (gap) fitLens(camera, area, { ...band, y: band.y + keepsakes.fitMonument(camera, area, gap) }, least);
      camera.position.x += 0.45 * Math.sin(seconds * 0.21);
      camera.position.y += 0.1 * Math.sin(seconds * 0.33);
      camera.lookAt(0, 3.05, 0);
      const prepare = () => {
        // The lowest quality doesn't redraw shadows, so the tumbleweed's would stay behind.
        windblown.mesh.castShadow = showsDetail(camera);
        sunlight.holdShadows(`${shape.low} ${shape.upright} ${gap?.bottom} ${windblown.mesh.castShadow}`);
      };
      return [{ scene, camera, area, prepare }];
    },
    dispose: () => disposeScene(scene),
  };
}
