import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Matrix4, MeshDepthMaterial } from 'three';
import { Builder } from '../../../../art/mesh/builder.ts';
import { type Colour, toColor } from '../../../../art/mesh/colour.ts';
import { createInstances, type Instances } from '../../../../art/mesh/instances.ts';
import { createActorMaterial } from '../../../../art/mesh/materials.ts';
import { keep } from '../../../../stage/dispose.ts';
import { type Orientation, type Point, toMatrix } from '../../../../stage/placement.ts';

// Their own, because three looks a program up again whenever one material serves both plain and instanced meshes.
const material = keep(createActorMaterial());
const depthMaterial = keep(new MeshDepthMaterial());
const matrix = new Matrix4();

/** Copies of one model, placed afresh in each frame. Nothing is kept, so nothing can be inherited by a reused entity. */
export interface InstancedModel extends Omit<Instances, 'add'> {
  add(position: Point, orientation?: Orientation, tint?: Colour): void;
}

export function createInstancedModel(
  draw: (builder: Builder) => unknown,
  capacity: number,
  { outline = 0, castShadow = false } = {},
): InstancedModel {
  const builder = new Builder({ outline });
  draw(builder);
  const instances = createInstances(builder.geometry(), material, capacity);
  return {
    mesh: Object.assign(instances.mesh, { castShadow, customDepthMaterial: depthMaterial }),
    clear: instances.clear,
    add: (position, orientation, tint = PALETTE.white) =>
      instances.add(toMatrix(position, orientation, matrix), toColor(tint)),
  };
}
