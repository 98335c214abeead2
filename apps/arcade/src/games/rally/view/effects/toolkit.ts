import { Group } from 'three';
import type { Colour } from '../../../../art/mesh/colour.ts';
import { createHalos } from '../../../../art/mesh/halos.ts';
import { times } from '../../../../art/mesh/patterns.ts';
import { ORIGIN, type Point } from '../../../../stage/placement.ts';
import { createParticles } from '../../../../art/effects/particles.ts';
import { asDetail } from '../../../../stage/quality.ts';
import * as models from './models.ts';
import { createSkidMarks } from './skid-marks.ts';
import { createStamps } from '../stamps.ts';

const MOST_GLOWS = 48;

/** All that effects are drawn with. Each pool is one draw call while it is in use. */
export function createToolkit(players: number) {
  const particles = {
    dust: createParticles('dust', 96),
    sparks: createParticles('sparks', 160),
    sparkles: createParticles('sparkles', 40),
    stars: createParticles('stars', 28),
    confetti: createParticles('confetti', 260),
  };
  const stamps = {
    crates: createStamps(models.itemCrate, 15, { castShadow: true }),
    sticks: createStamps(models.dynamite, 8, { outline: 0.04 }),
    badges: createStamps(models.tinStar, 18, { outline: 0.04 }),
    chilis: createStamps(models.chili, 6, { outline: 0.04 }),
    hoops: createStamps(models.hoop, 16),
    dashes: createStamps(models.dash, 160),
  };
  // Sparks point along their flight, so a player's fly in a space that travels with the kart, to fan out behind it.
  const tyreSparks = times(players, () => createParticles('sparks', 40));
  const skids = createSkidMarks();
  const halos = createHalos(times(MOST_GLOWS, () => ({ position: ORIGIN, size: 0 })));
  const [pools, sheets] = [[...Object.values(particles), ...tyreSparks], Object.values(stamps)];

  // These tell a driver nothing, so the lowest quality does without.
  for (const { mesh } of [particles.dust, skids]) asDetail(mesh);

  return {
    ...particles,
    ...stamps,
    tyreSparks,
    skids,
    group: new Group().add(...[...pools, ...sheets, skids, halos].map(({ mesh }) => mesh)),
    /** A halo for this frame only. */
    glow(this: void, position: Point, size: number, colour?: Colour) {
      if (halos.mesh.count < MOST_GLOWS) halos.set(halos.mesh.count++, { position, size, colour });
    },
    /** Wipes the stamps and halos, runs `draw`, and moves the particles on. */
    frame(elapsed: number, draw: () => void) {
      for (const sheet of sheets) sheet.clear();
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
