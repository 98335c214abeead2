import { clamp } from '@sundown/core';
import { Color } from 'three';
import { jitter } from './random.ts';

export type Colour = string | Color;

const parsed = new Map<string, Color>();

/** Parses each name once. The result is shared: read it, never change it. */
export function toColor(colour: Colour): Color {
  if (typeof colour !== 'string') return colour;
  let color = parsed.get(colour);
  if (!color) parsed.set(colour, (color = new Color(colour)));
  return color;
}

export function mix(from: Colour, to: Colour, amount: number): Color {
  return toColor(from)
    .clone()
    .lerp(toColor(to), clamp(amount, 0, 1));
}

/** A little lighter or darker at random, so that no two planks or stones look the same. */
export function vary(colour: Colour, amount = 0.09): Color {
  return toColor(colour)
    .clone()
    .multiplyScalar(1 + jitter(amount));
}
