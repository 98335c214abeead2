import { effect } from '@preact/signals';
import { smooth } from '@sundown/core';
import type { Layout } from '../../games/presentation.ts';
import type { Control } from '../../input/control.ts';
import { settings } from '../../profile/settings.ts';
import { createAutoQuality } from '../../stage/auto-quality.ts';
import { prefersReducedMotion } from '../../stage/motion.ts';
import { QUALITIES } from '../../stage/quality.ts';
import { createStage, type Stage } from '../../stage/stage.ts';
import type { Rect } from '../../stage/viewport.ts';
import { crash, crashed } from './crash.ts';
import { readMenuPads } from './menu-input.ts';

/** Whatever has the canvas: the town, or a game. */
export interface CanvasOwner {
  /** `mustRedraw` is true when the canvas has lost its picture, so that even a still scene must be drawn again. */
  frame(frame: Layout & { now: number; elapsed: number; mustRedraw: boolean }): void;
  /** The controls that it is using, which menus must leave alone. */
  controls?(): readonly Control[];
  dispose(): void;
}

/** Animations take no bigger step than this, in milliseconds. */
const LONGEST_ELAPSED = 100;
const GLIDE_HALF_LIFE = 70;

export let stage: Stage;
let autoQuality: ReturnType<typeof createAutoQuality>;
let canvas: HTMLCanvasElement;
let owner: CanvasOwner | undefined;
let dock: HTMLElement | null = null;
let area: Rect;
let clear: Rect | undefined;
let mustRedraw = true;
let lastDraws = 0;
let lastFrame: number | undefined;

function chosenQuality() {
  const { quality } = settings.value;
  return quality === 'auto' ? autoQuality.level() : quality;
}

export function openDisplay(element: HTMLCanvasElement) {
  canvas = element;
  stage = createStage(canvas);
  autoQuality = createAutoQuality(stage.isSoftware ? 'low' : 'high');
  effect(() => {
    stage.quality = QUALITIES[chosenQuality()];
    mustRedraw = true;
  });
  const measure = () => {
    area = { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight };
    clear = undefined;
    mustRedraw = true;
  };
  measure();
  addEventListener('resize', measure);
  canvas.addEventListener('webglcontextrestored', measure);
  requestAnimationFrame(onFrame);
}

/** Gives the canvas to `next`. The last owner is disposed of afterwards, so that the shaders they share stay compiled. */
export function takeCanvas(next: CanvasOwner) {
  const last = owner;
  owner = next;
  mustRedraw = true;
  if (last !== next) last?.dispose();
}

/** A ref for the menu that covers the left or the bottom of the canvas, or for the `.scene-gap` that several menus leave. */
export function dockRef(element: HTMLElement | null) {
  dock = element;
}

/** The part of the canvas that the docked menu leaves in view. */
function uncovered(): Rect {
  if (!dock) return area;
  const { left, right, top, width, height } = dock.getBoundingClientRect();
  if (dock.classList.contains('scene-gap')) return { x: left, y: top, width, height };
  const isBeside = area.width > area.height && !dock.classList.contains('bottom');
  return isBeside ? { ...area, x: right, width: area.width - right } : { ...area, height: top };
}

export function layout(elapsed = 0): Layout {
  const target = uncovered();
  const from = prefersReducedMotion() ? target : (clear ?? target);
  const glide = (side: keyof Rect) =>
    Math.abs(from[side] - target[side]) < 0.5
      ? target[side]
      : smooth(from[side], target[side], GLIDE_HALF_LIFE, elapsed);
  clear = { x: glide('x'), y: glide('y'), width: glide('width'), height: glide('height') };
  return { area, clear };
}

function onFrame(now: number) {
  requestAnimationFrame(onFrame);
  const gap = Math.max(0, now - (lastFrame ?? now));
  const elapsed = Math.min(gap, LONGEST_ELAPSED);
  lastFrame = now;
  if (document.hidden) return;
  try {
    // A paused game draws nothing, so its quick frames say nothing of the device.
    if (stage.draws > lastDraws && settings.value.quality === 'auto') autoQuality.note(gap);
    lastDraws = stage.draws;
    stage.quality = QUALITIES[chosenQuality()];
    readMenuPads(owner?.controls?.() ?? [], now);
    if (!crashed.value) owner?.frame({ ...layout(elapsed), now, elapsed, mustRedraw });
    mustRedraw = false;
  } catch (error) {
    crash(error);
  }
}
