import {
  Bone,
  DetachedBindMode,
  Group,
  type Material,
  Matrix4,
  MeshDepthMaterial,
  type Object3D,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
} from 'three';
import { keep } from '../../stage/dispose.ts';
import type { Builder } from './builder.ts';
import { actorMaterial } from './materials.ts';
import { limitOutline } from './outline.ts';
import { type Point, toVector } from '../../stage/placement.ts';

/** Rigs have their own depth material. If they shared three's with the scenery, it would look up the shader at every switch. */
const depthMaterial = keep(new MeshDepthMaterial());

/** A part that is scaled to less is too small to see. */
const HIDDEN = 0.001;
const local = new Matrix4();

/**
 * Many moving parts in one draw call: each part is drawn in the space of one bone and follows it rigidly.
 * A bone scaled to 0 hides its parts.
 */
export class Rig {
  /** Holds the bones and the meshes. Move this one. */
  readonly object = new Group();
  /** False if the lowest quality may leave the outline out. */
  keepsOutline = true;
  private readonly builders: readonly Builder[];
  private readonly bones: Bone[] = [];
  private skeleton?: Skeleton;

  /** Every part goes to each of the builders: one for each level of detail. */
  constructor(...builders: Builder[]) {
    this.builders = builders;
  }

  bone(parent: Object3D, position: Point, draw: (builder: Builder) => unknown): Bone {
    const bone = new Bone();
    bone.rotation.order = 'YXZ';
    toVector(position, bone.position);
    parent.add(bone);
    for (const builder of this.builders) builder.onBone(this.bones.length, draw);
    this.bones.push(bone);
    return bone;
  }

  /** Call after the last bone. No part may stray further than `reach` metres from the object, or it may be culled. */
  mesh(builder: Builder, reach: number, material: Material = actorMaterial): SkinnedMesh {
    this.skeleton ??= new Skeleton(
      this.bones,
      this.bones.map(() => new Matrix4()),
    );
    const mesh = new SkinnedMesh(builder.geometry(), material);
    mesh.bind(this.skeleton, new Matrix4());
    mesh.boundingSphere = new Sphere(new Vector3(), reach);
    mesh.castShadow = mesh.receiveShadow = true;
    mesh.customDepthMaterial = depthMaterial;

    // Up close, an actor without its outline melts into the backdrop, so only coarse models and crowds lose theirs.
    limitOutline(mesh, this.keepsOutline && !builder.coarse);
    this.object.add(mesh);
    return mesh;
  }

  /**
   * Call after the last mesh, and from then on move the group that it gives. The bones stay behind, outside the scene,
   * so moving costs nothing; the meshes take up a new pose only at `commit`.
   */
  detach(): { object: Group; commit(this: void): void } {
    const skeleton = this.skeleton!;
    const meshes = this.object.children.filter((child) => child instanceof SkinnedMesh);
    for (const mesh of meshes) mesh.bindMode = DetachedBindMode;
    // Otherwise three.js would upload the bones in every frame.
    skeleton.update = () => {};
    return { object: new Group().add(...meshes), commit: () => writePose(skeleton) };
  }
}

/** Does the work of `updateMatrixWorld` and `Skeleton.update` in one pass. Parents come first, and no bone has an inverse. */
function writePose({ bones, boneMatrices, boneTexture }: Skeleton): void {
  for (let index = 0; index < bones.length; index++) {
    const { position, quaternion, scale, parent, matrixWorld } = bones[index];
    if (scale.x < HIDDEN) matrixWorld.makeScale(0, 0, 0);
    else matrixWorld.multiplyMatrices(parent!.matrixWorld, local.compose(position, quaternion, scale));
    boneMatrices!.set(matrixWorld.elements, 16 * index);
  }
  if (boneTexture) boneTexture.needsUpdate = true;
}
