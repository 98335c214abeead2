import { lerp } from '@sundown/core';
import { MathUtils } from 'three';
import type { Rect } from '../stage/viewport.ts';

/** How much a screen is like a phone held sideways, where the games cover the near street, and like one held upright. */
export type ScreenShape = Record<'low' | 'upright', number>;

export const shapeOf = ({ width, height }: Rect): ScreenShape => ({
  low: 1 - MathUtils.smoothstep(height, 390, 620),
  upright: 1 - MathUtils.smoothstep(width / height, 0.75, 1.25),
});

/** Blends a setting that is given for a wide, a low and an upright screen. */
export const blendFor = ({ low, upright }: ScreenShape, setting: Record<'wide' | keyof ScreenShape, number>) =>
  lerp(lerp(setting.wide, setting.low, low), setting.upright, upright);
