import { type Camera, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Builder } from '../../../../art/builder.ts';
import { worldMaterial } from '../../../../art/materials.ts';
import type { Placement } from '../../../../art/placement.ts';
import { asDetail, showsDetail } from '../../../../stage/quality.ts';
import { distanceBetween, type Flat } from '../../tracks/geometry.ts';

/** Metres from the middle of the picture to a chunk's, within which it has its detail, and its large and small shadows. */
const REACH = { detail: 78, shadows: 100, smallShadows: 58 };
/** Without detail, a chunk further off than this is left to the haze. Metres. */
const PLAIN_REACH = 135;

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

export const createLayers = (): Layers => ({
  standIn: new Builder(),
  large: new Builder(),
  medium: new Builder(),
  ornate: new Builder(),
});

/** Runs `draw` with every layer inside one placement. */
export function within({ standIn, large, medium, ornate }: Layers, placement: Placement, draw: () => unknown): void {
  standIn.at(placement, () => large.at(placement, () => medium.at(placement, () => ornate.at(placement, draw))));
}

export interface Chunk {
  mesh: Mesh;
  /** Picks the level of detail. */
  prepare(camera: Camera, focus: Flat): void;
}

/** One stretch of scenery as one draw call, and one more for its shadow. `middle` is on the road. */
export function buildChunk(layers: Layers, middle: Flat): Chunk {
  const built = [layers.standIn, layers.large, layers.medium, layers.ornate].map((layer) => layer.build());
  const geometry = mergeGeometries(built.map((part) => part.geometry));
  const [standIn, large, medium, ornate] = built.map((part) => part.geometry.index!.count);
  const mesh = Object.assign(new Mesh(geometry, worldMaterial), { castShadow: true, receiveShadow: true });
  const lettering = built.flatMap((part) => part.children).map(asDetail);
  for (const sign of lettering) mesh.add(sign);

  let away = 0;
  let isNear = true;
  mesh.onBeforeShadow = () => geometry.setDrawRange(0, standIn + large + (away < REACH.smallShadows ? medium : 0));
  mesh.onBeforeRender = () => geometry.setDrawRange(isNear ? standIn : 0, large + (isNear ? medium + ornate : standIn));
  return {
    mesh,
    prepare(camera, focus) {
      away = distanceBetween(focus, middle);
      isNear = showsDetail(camera) && away < REACH.detail;
      mesh.visible = showsDetail(camera) || away < PLAIN_REACH;
      mesh.castShadow = away < REACH.shadows;
      for (const sign of lettering) sign.visible = isNear;
    },
  };
}
