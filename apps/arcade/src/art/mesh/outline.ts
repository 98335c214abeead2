import type { Mesh } from 'three';
import { showsDetail } from '../../stage/quality.ts';

/** An outline doubles a model's triangles, so its shadow goes without. So does the lowest quality, unless it `isKept`. */
export function limitOutline(mesh: Mesh, isKept = false): void {
  const { geometry } = mesh;
  const drawOutline = (wanted: boolean) => geometry.setDrawRange(0, wanted ? Infinity : geometry.userData.outlineStart);
  mesh.onBeforeShadow = () => drawOutline(false);
  mesh.onBeforeRender = (_renderer, _scene, camera) => drawOutline(isKept || showsDetail(camera));
}
