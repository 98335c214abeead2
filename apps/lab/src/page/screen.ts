import { drawBackdrop } from '../picture/backdrop.ts';
import { drawFrameTicks } from '../picture/charts.ts';
import { Pen } from '../picture/pen.ts';
import type { Exhibit, Frame } from '../rig/exhibit.ts';
import type { Lane } from '../rig/lane.ts';

const MOST_PIXEL_RATIO = 2;

const shown = new WeakMap<HTMLCanvasElement, Frame>();

/** Sizes a canvas to its box, which also wipes it. */
export function fit(canvas: HTMLCanvasElement) {
  const { clientWidth, clientHeight } = canvas;
  const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
  canvas.width = Math.max(Math.round(clientWidth * ratio), 1);
  canvas.height = Math.round(clientHeight * ratio);
  shown.delete(canvas);
}

/** Draws a lane's latest frame, unless the canvas already shows it. */
export function show(canvas: HTMLCanvasElement, exhibit: Exhibit, { sight }: Lane) {
  const frame = sight.history.at(-1)!;
  if (shown.get(canvas) === frame) return;
  shown.set(canvas, frame);
  const pen = new Pen(canvas);
  drawBackdrop(pen, exhibit.setting);
  exhibit.draw(pen, sight);
  drawFrameTicks(pen, sight);
}
