import { PALETTE } from '@sundown/assets/look/palette.ts';
import { type Frustum, Sphere, Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { windmillWheel } from '../../../../../art/scenery/towers.ts';
import { prefersReducedMotion } from '../../../../../stage/motion.ts';
import { ORIGIN, type Triple } from '../../../../../stage/placement.ts';
import { asDetail } from '../../../../../stage/quality.ts';
import type { Track } from '../../../tracks/track.ts';
import { createInstancedModel } from '../../common/instanced-model.ts';
import { roadPoint } from '../site/ground-plan.ts';

export const WINDMILL_SCALE = 1.5;
/** Milliseconds a radian. */
const SAIL_PERIOD = 700;
const FLOCKS = { count: 5, birds: 3, height: 27, radius: 13, extent: 24, period: 2200 }; // m; m; m; ms a radian

/** The hub of a windmill, the way it faces, and how far round the lap it stands. */
export interface Sails {
  position: Vector3;
  turn: number;
  distance: number;
}

function vulture(builder: Builder): void {
  builder.ball(PALETTE.plum, [0.3, 0.3, 0.9], ORIGIN, { sides: 4, glow: 1 });
  mirror((side) => {
    const wrist: Triple = [side * 1.3, 0.6, -0.4];
    const wing: Triple[] = [
      [0, 0.2, -0.5],
      wrist,
      [0, -0.1, 0.5],
      wrist,
      [side * 2.7, 0.2, 0.4],
      [side * 0.6, 0.1, 0.5],
    ];
    builder.sheet(PALETTE.plum, wing, { glow: 1 });
  });
}

/** The scenery that moves: windmills turn, and vultures circle over the road. */
export function createMovingScenery(track: Track, mills: readonly Sails[]) {
  const wheels = createInstancedModel(windmillWheel, Math.max(1, mills.length));
  const birds = createInstancedModel(vulture, FLOCKS.count * FLOCKS.birds);
  const thermals = times(
    FLOCKS.count,
    (flock) =>
      new Sphere(roadPoint(track, ((flock + 0.7) / FLOCKS.count) * track.length, 0, FLOCKS.height), FLOCKS.extent),
  );
  const position = new Vector3();
  let time = 0;
  return {
    meshes: [wheels.mesh, asDetail(birds.mesh)],
    /** Sails show only where their tower does. */
    prepare(view: Frustum, isDrawn: (distance: number) => boolean) {
      wheels.clear();
      for (const { position: hub, turn, distance } of mills) {
        if (isDrawn(distance)) wheels.add(hub, { rotation: [0, turn, time / SAIL_PERIOD], scale: WINDMILL_SCALE });
      }
      birds.clear();
      for (const thermal of thermals) {
        if (!view.intersectsSphere(thermal)) continue;
        times(FLOCKS.birds, (bird) => {
          const angle = time / (FLOCKS.period + bird * 300) + bird * 2.3;
          position.setFromCylindricalCoords(FLOCKS.radius + bird * 3, angle, bird * 2.5).add(thermal.center);
          birds.add(position, { rotation: [0, angle - Math.PI / 2, 0.45] });
        });
      }
    },
    update(elapsed: number) {
      if (!prefersReducedMotion()) time += elapsed;
    },
  };
}
