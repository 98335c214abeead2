import { PALETTE } from '@sundown/assets/look/palette.ts';
import { BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, Vector3 } from 'three';
import { spotAt } from '../../tracks/course.ts';
import type { Sketch } from '../model/sketch.ts';

/** The bare road, drawn over the scenery. It is quick enough to follow a drag, and can show a road with faults. */
export function createRibbon() {
  const material = new MeshBasicMaterial({
    transparent: true,
    opacity: 0.7,
    depthTest: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  const mesh = Object.assign(new Mesh(new BufferGeometry(), material), { renderOrder: 9, frustumCulled: false });
  let shown: Sketch | undefined;

  function lay(sketch: Sketch) {
    if (sketch === shown) return;
    shown = sketch;
    const { road, faults } = sketch;
    const edges = [...road.slices, road.slices[0]].flatMap(({ distance, halfWidth }) =>
      [-halfWidth, halfWidth].map((offset) => new Vector3().copy(spotAt(road, distance, offset))),
    );
    const triangles = road.slices.flatMap((_, slice) => [0, 1, 2, 2, 1, 3].map((vertex) => 2 * slice + vertex));
    mesh.geometry.dispose();
    mesh.geometry = new BufferGeometry().setFromPoints(edges).setIndex(triangles);
    material.color.set(faults.length > 0 ? PALETTE.red : PALETTE.cream);
  }
  return { mesh, lay };
}
