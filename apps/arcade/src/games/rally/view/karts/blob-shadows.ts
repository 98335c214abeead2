import { PALETTE } from '@sundown/assets/look/palette.ts';
import { CircleGeometry, Matrix4, MeshBasicMaterial, Vector3 } from 'three';
import { toColor } from '../../../../art/mesh/colour.ts';
import { createInstances } from '../../../../art/mesh/instances.ts';
import { toMatrix } from '../../../../stage/placement.ts';
import type { KartView } from './kart-view.ts';

/** Metres. */
const SHADOW = { width: 1.75, length: 2.2, lift: 0.1 };

const matrix = new Matrix4();
const place = new Vector3();

/** A dark patch under each kart, which keeps it on the ground where the lowest quality draws no shadows. */
export function createBlobShadows(kartViews: readonly KartView[]) {
  const disc = new CircleGeometry(1, 14).scale(SHADOW.width, SHADOW.length, 1).rotateX(-Math.PI / 2);
  const material = new MeshBasicMaterial({ opacity: 0.4, transparent: true, depthWrite: false, fog: false });
  const { mesh, clear, add } = createInstances(disc, material, kartViews.length);
  return {
    mesh,
    /** Call once each kart has its size for the camera about to draw. */
    prepare(areWanted: boolean) {
      clear();
      if (!areWanted) return;
      for (const { model, position, altitude, isOverDrop } of kartViews) {
        const { visible, rotation, scale } = model.object;
        // On the ground a kart tilts as the road does, but not in the air.
        const tilt = Math.max(0, 1 - altitude);
        const orientation = { rotation: [rotation.x * tilt, rotation.y, rotation.z * tilt] as const, scale: scale.x };
        place.copy(position).y += SHADOW.lift - altitude;
        if (visible && !isOverDrop) add(toMatrix(place, orientation, matrix), toColor(PALETTE.ink));
      }
    },
  };
}
