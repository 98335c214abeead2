import { createParticles } from '../../../../art/effects/particles.ts';
import type { Colour } from '../../../../art/mesh/colour.ts';
import { createHalos } from '../../../../art/mesh/halos.ts';
import { times } from '../../../../art/mesh/patterns.ts';
import { ORIGIN, type Point } from '../../../../stage/placement.ts';
import { asDetail } from '../../../../stage/quality.ts';
import { createInstancedModel } from '../common/instanced-model.ts';
import { createSkidMarks } from './skid-marks.ts';
import * as models from './models.ts';

const MOST_GLOWS = 48;

/** All that effects are drawn with. Each pool is one draw call while it is in use. */
export function createToolkit(viewports: number) {
  const particles = {
    dust: createParticles('dust', 96),
    sparks: createParticles('sparks', 160),
    sparkles: createParticles('sparkles', 40),
    stars: createParticles('stars', 28),
    confetti: createParticles('confetti', 260),
  };
  const instanced = {
    crates: createInstancedModel(models.itemCrate, 15, { castShadow: true }),
    sticks: createInstancedModel(models.dynamite, 8, { outline: 0.04 }),
    badges: createInstancedModel(models.tinStar, 18, { outline: 0.04 }),
    chilis: createInstancedModel(models.chili, 6, { outline: 0.04 }),
    hoops: createInstancedModel(models.hoop, 16),
    dashes: createInstancedModel(models.dash, 56),
    ropes: createInstancedModel(models.dash, 88, { outline: 0.2 }),
  };
  // Sparks point along their flight, so those of a followed kart fly in a space that travels with the kart, to fan out behind it.
  const tyreSparks = times(viewports, () => createParticles('sparks', 40));
  const skids = createSkidMarks();
  const halos = createHalos(times(MOST_GLOWS, () => ({ position: ORIGIN, size: 0 })));
  const pools = [...Object.values(particles), ...tyreSparks];
  const props = Object.values(instanced);

  // These tell a driver nothing, so the lowest quality does without.
  for (const { mesh } of [particles.dust, skids]) asDetail(mesh);

  return {
    ...particles,
    ...instanced,
    tyreSparks,
    skids,
    movers: [...pools, ...props].map(({ mesh }) => mesh),
    /** These are see-through. */
    overlays: [skids.mesh, halos.mesh],
    /** A halo for this frame only. */
    glow(this: void, position: Point, size: number, colour?: Colour) {
      if (halos.mesh.count < MOST_GLOWS) halos.set(halos.mesh.count++, { position, size, colour });
    },
    /** Wipes the instances and halos, runs `draw`, and moves the particles on. */
    frame(elapsed: number, draw: () => void) {
      for (const prop of props) prop.clear();
      halos.mesh.count = 0;
      draw();
      halos.mesh.visible = halos.mesh.count > 0;
      for (const pool of pools) pool.update(elapsed);
    },
    clear() {
      for (const pool of [...pools, skids]) pool.clear();
    },
  };
}

export type Toolkit = ReturnType<typeof createToolkit>;
