import type { Camera, Object3D } from 'three';

export interface Quality {
  /** The most canvas pixels for each CSS pixel. */
  pixelRatio: number;
  shadows: boolean;
  /** Whatever is marked with `asDetail`, and the outlines of distant karts. */
  detail: boolean;
}

/** Changing between these compiles no shader, so it can be done in mid-race. */
export const QUALITIES = {
  high: { pixelRatio: 2, shadows: true, detail: true },
  medium: { pixelRatio: 1, shadows: true, detail: true },
  low: { pixelRatio: 0.75, shadows: false, detail: false },
} satisfies Record<string, Quality>;

export const DETAIL_LAYER = 1;

/** Marks scenery that the lowest quality leaves out. */
export function asDetail<T extends Object3D>(object: T): T {
  object.traverse((part) => part.layers.set(DETAIL_LAYER));
  return object;
}

/** Whether the stage draws detail for this camera. A viewport's `prepare` can ask, to pick cheaper models. */
export function showsDetail(camera: Camera): boolean {
  return camera.layers.isEnabled(DETAIL_LAYER);
}
