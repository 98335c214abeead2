import type { PerspectiveCamera, Scene } from 'three';

/** A part of the page, in CSS pixels from its top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One picture for the stage to draw. */
export interface Viewport {
  scene: Scene;
  camera: PerspectiveCamera;
  area: Rect;
  /** Runs just before it is drawn: the place to move what follows the camera when two viewports share a scene. */
  prepare?(): void;
}
