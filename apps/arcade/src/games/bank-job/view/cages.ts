import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, tween } from '@sundown/core';
import { Color, type Scene, type Vector3 } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import { createInstances } from '../../../art/mesh/instances.ts';
import { actorMaterial } from '../../../art/mesh/materials.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { toMatrix } from '../../../stage/placement.ts';
import type { Activity } from './readout.ts';

/** Metres. The bars stand in front of the robber, in the left half of a booth. */
const BARS = { count: 5, width: 2.1, height: 3.1, x: -0.8, z: 1.5 };
/** They spring up out of the floor, where they can't hide the guard. Milliseconds. */
const RISE = { duration: 220, ease: ease.outBack };
const UNTINTED = new Color(PALETTE.white);

/** Bars before each robber who is caught, for as long as they can't work. */
export function addCages(scene: Scene, seats: number) {
  const builder = new Builder();
  const { count, width, height } = BARS;
  times(count, (_, along) => {
    const x = (along - 0.5) * width;
    builder.cylinder(PALETTE.steel, [0.06, 0.06, height], [x, height / 2, 0], { sides: 5, open: true, glow: 0.3 });
  });
  for (const y of [0.3, height]) builder.plank(PALETTE.red, [width + 0.3, 0.22, 0.18], [0, y, 0], { glow: 0.6 });
  const cages = createInstances(builder.geometry(), actorMaterial, seats);
  scene.add(cages.mesh);
  const ages = times(seats, () => 0);

  return (activities: readonly Activity[], booths: readonly Vector3[], elapsed: number, isFirstSight: boolean) => {
    cages.clear();
    activities.forEach((activity, seat) => {
      if (activity !== 'caught') return void (ages[seat] = 0);
      ages[seat] = isFirstSight || prefersReducedMotion() ? Infinity : ages[seat] + elapsed;
      const { x, z } = booths[seat];
      cages.add(toMatrix([x + BARS.x, (tween(ages[seat], RISE) - 1) * height, z + BARS.z]), UNTINTED);
    });
  };
}
