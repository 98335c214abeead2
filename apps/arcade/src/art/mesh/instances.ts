import { type BufferGeometry, Color, DynamicDrawUsage, InstancedMesh, type Material, type Matrix4 } from 'three';
import { times } from './patterns.ts';

/** Tinted copies of one model, placed afresh in each frame. They are one draw call, and none while there are none. */
export interface Instances {
  mesh: InstancedMesh;
  clear(this: void): void;
  /** Does nothing once the capacity is used up. */
  add(this: void, matrix: Matrix4, tint: Color): void;
}

export function createInstances(geometry: BufferGeometry, material: Material, capacity: number): Instances {
  const mesh = new InstancedMesh(geometry, material, capacity);
  const tints = times(capacity, () => new Color());
  mesh.setColorAt(0, tints[0]);
  for (const buffer of [mesh.instanceMatrix, mesh.instanceColor!]) buffer.setUsage(DynamicDrawUsage);
  Object.assign(mesh, { frustumCulled: false, count: 0, visible: false });
  return {
    mesh,
    clear() {
      mesh.count = 0;
      mesh.visible = false;
    },
    add(matrix, tint) {
      if (mesh.count === capacity) return;
      const index = mesh.count++;
      mesh.visible = true;
      mesh.setMatrixAt(index, matrix);
      mesh.instanceMatrix.needsUpdate = true;
      // Most keep their tint from frame to frame, which saves an upload.
      if (tints[index].equals(tint)) return;
      mesh.setColorAt(index, tints[index].copy(tint));
      mesh.instanceColor!.needsUpdate = true;
    },
  };
}
