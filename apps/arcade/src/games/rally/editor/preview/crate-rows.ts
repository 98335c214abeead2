import { PALETTE } from '@sundown/assets/look/palette.ts';
import { BoxGeometry, InstancedMesh, Matrix4, MeshLambertMaterial } from 'three';
import { CRATES_IN_A_ROW } from '../../tracks/build.ts';
import { spotAt } from '../../tracks/course.ts';
import { MOST } from '../../tracks/limits.ts';
import type { Track } from '../../tracks/track.ts';

const SIZE = 1.5; // m

/** Plain boxes where the crates will be. A race draws its own, which are no part of the scenery. */
export function createCrateRows() {
  const material = new MeshLambertMaterial({ color: PALETTE.gold });
  const mesh = new InstancedMesh(new BoxGeometry(SIZE, SIZE, SIZE), material, MOST.crates * CRATES_IN_A_ROW);
  Object.assign(mesh, { count: 0, frustumCulled: false });

  function place(track: Track) {
    track.crates.forEach(({ distance, offset }, index) => {
      const { x, y, z, heading } = spotAt(track, distance, offset);
      mesh.setMatrixAt(index, new Matrix4().makeRotationY(heading).setPosition(x, y + SIZE, z));
    });
    mesh.count = track.crates.length;
    mesh.instanceMatrix.needsUpdate = true;
  }
  return { mesh, place };
}
