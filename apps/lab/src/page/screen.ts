import { drawBackdrop } from '../picture/backdrop.ts';
import { drawFrameTicks } from '../picture/charts.ts';
import { HEIGHT, Pen, WIDTH } from '../picture/pen.ts';
import type { Exhibit, Frame } from '../rig/exhibit.ts';
import type { Lane } from '../rig/lane.ts';

const MOST_PIXEL_RATIO = 2;

const shown = new WeakMap<HTMLCanvasElement, Frame>();

/** Sizes a canvas to its box, which also wipes it. */
export function fit(canvas: HTMLCanvasElement) {
  canvas.width = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
  canvas.height = Math.round((canvas.width * HEIGHT) / WIDTH);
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
