import { type BufferGeometry, Color, DynamicDrawUsage, InstancedMesh, type Material, type Matrix4 } from 'three';

/** Tinted copies of one model, placed afresh in each frame. They are one draw call, and none while there are none. */
export interface Instances {
  mesh: InstancedMesh;
  clear(this: void): void;
  /** Does nothing once the capacity is used up. */
  add(this: void, matrix: Matrix4, tint: Color): void;
}

export function createInstances(geometry: BufferGeometry, material: Material, capacity: number): Instances {
  const mesh = new InstancedMesh(geometry, material, capacity);
  mesh.setColorAt(0, new Color());
  const [matrices, tints] = [mesh.instanceMatrix, mesh.instanceColor!];
  for (const buffer of [matrices, tints]) buffer.setUsage(DynamicDrawUsage);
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
      matrices.array.set(matrix.elements, 16 * index);
      tints.setXYZ(index, tint.r, tint.g, tint.b);
      matrices.needsUpdate = tints.needsUpdate = true;
    },
  };
}
