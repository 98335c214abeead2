import { PALETTE } from '@sundown/assets/look/palette.ts';
import { DynamicDrawUsage, InstancedMesh, Matrix4, MeshDepthMaterial } from 'three';
import { Builder } from '../../../art/builder.ts';
import { type Colour, toColor } from '../../../art/colour.ts';
import { sundownMaterial } from '../../../art/materials.ts';
import { type Orientation, type Point, toMatrix } from '../../../art/placement.ts';
import { keep } from '../../../stage/dispose.ts';

// Their own, because three looks a program up again whenever one material serves both plain and instanced meshes.
const material = keep(sundownMaterial({ rim: 0.35, bounce: 0.3 }));
const depthMaterial = keep(new MeshDepthMaterial());
const matrix = new Matrix4();

/** Copies of one model, placed afresh in each frame. Nothing is kept, so nothing can be inherited by a reused entity. */
export interface Stamps {
  mesh: InstancedMesh;
  wipe(): void;
  put(position: Point, orientation?: Orientation, tint?: Colour): void;
}

export function createStamps(
  draw: (builder: Builder) => unknown,
  capacity: number,
  { outline = 0, castShadow = false } = {},
): Stamps {
  const builder = new Builder({ outline });
  draw(builder);
  const mesh = new InstancedMesh(builder.geometry(), material, capacity);
  mesh.setColorAt(0, toColor(PALETTE.white));
  const buffers = [mesh.instanceMatrix, mesh.instanceColor!].map((buffer) => buffer.setUsage(DynamicDrawUsage));
  Object.assign(mesh, { frustumCulled: false, castShadow, customDepthMaterial: depthMaterial });
  return {
    mesh,
    wipe() {
      mesh.count = 0;
      mesh.visible = false;
    },
    put(position, orientation, tint = PALETTE.white) {
      if (mesh.count === capacity) return;
      mesh.setMatrixAt(mesh.count, toMatrix(position, orientation, matrix));
      mesh.setColorAt(mesh.count++, toColor(tint));
      mesh.visible = true;
      for (const buffer of buffers) buffer.needsUpdate = true;
    },
  };
}
