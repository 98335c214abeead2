import { type Camera, type Frustum, Mesh, type Object3D } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Builder } from '../../../../../art/mesh/builder.ts';
import { worldMaterial } from '../../../../../art/mesh/materials.ts';
import type { Placement } from '../../../../../stage/placement.ts';
import { showsDetail } from '../../../../../stage/quality.ts';
import { distanceBetween, type Flat } from '../../../tracks/geometry.ts';

/** Metres from the middle of the picture to a chunk's, within which it has its detail, and its large and small shadows. */
const REACH = { detail: 78, shadows: 100, smallShadows: 58 };
/** The same without detail: within which it has its medium layer and lettering, and is drawn at all. */
const PLAIN_REACH = { medium: 56, all: 130 };

/** What a chunk holds, in the order of its triangles: each way of drawing it is then one unbroken range. */
export interface Layers {
  /** A plain copy of something `ornate`, for a distant view and for its shadow. */
  standIn: Builder;
  /** Seen from anywhere. */
  large: Builder;
  /** Seen from nearby, with a shadow. */
  medium: Builder;
  /** Seen from nearby, without a shadow of its own. */
  ornate: Builder;
}

export const createLayers = (coarse = false): Layers => ({
  standIn: new Builder({ coarse }),
  large: new Builder({ coarse }),
  medium: new Builder({ coarse }),
  ornate: new Builder({ coarse }),
});

/** Runs `draw` with every layer inside one placement. */
export function within({ standIn, large, medium, ornate }: Layers, placement: Placement, draw: () => unknown): void {
  standIn.at(placement, () => large.at(placement, () => medium.at(placement, () => ornate.at(placement, draw))));
}

export interface Chunk {
  mesh: Mesh;
  lettering: Object3D[];
  /** Picks the level of detail. `isOrnate` keeps that layer nearby, for a camera without detail too. `reach` scales every reach. */
  prepare(camera: Camera, focus: Flat, view: Frustum, isOrnate: boolean, reach?: number): void;
}

/** One stretch of scenery as one draw call, and one more for its shadow. `middle` is on the road. */
export function buildChunk(layers: Layers, middle: Flat): Chunk {
  const built = [layers.standIn, layers.large, layers.medium, layers.ornate].map((layer) => layer.build());
  const geometry = mergeGeometries(built.map((part) => part.geometry));
  const [standIn, large, medium, ornate] = built.map((part) => part.geometry.index!.count);
  const mesh = Object.assign(new Mesh(geometry, worldMaterial), { castShadow: true, receiveShadow: true });
  const lettering = built.flatMap((part) => part.children);
  geometry.computeBoundingBox();

  const ranges = {
    far: [0, standIn + large],
    plain: [0, standIn + large + medium],
    full: ornate ? [standIn, large + medium + ornate] : [0, standIn + large + medium],
  } as const;
  let picture: keyof typeof ranges = 'full';
  let shadow: keyof typeof ranges = 'plain';
  const draw = (name: keyof typeof ranges) => geometry.setDrawRange(ranges[name][0], ranges[name][1]);
  mesh.onBeforeRender = () => draw(picture);
  mesh.onBeforeShadow = () => draw(shadow);
  return {
    mesh,
    lettering,
    prepare(camera, focus, view, isOrnate, reach = 1) {
      const away = distanceBetween(focus, middle) / reach;
      if (showsDetail(camera)) {
        picture = away < REACH.detail ? 'full' : 'far';
        shadow = away < REACH.smallShadows ? 'plain' : 'far';
        mesh.castShadow = away < REACH.shadows;
        mesh.visible = true;
      } else {
        picture = away >= PLAIN_REACH.medium ? 'far' : isOrnate ? 'full' : 'plain';
        // With no shadow to cast from out of sight, it can be culled by its box, which is tighter than three's sphere.
        mesh.visible = away < PLAIN_REACH.all && view.intersectsBox(geometry.boundingBox!);
      }
      for (const sign of lettering) sign.visible = mesh.visible && picture !== 'far';
    },
  };
}
