import { lerp } from '@sundown/core';
import { type Colour, mix } from '../../../../../art/mesh/colour.ts';
import { times } from '../../../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../../../art/mesh/random.ts';
import { sliceAt } from '../../../tracks/course.ts';
import type { Patch } from '../../../tracks/plan.ts';
import type { Track } from '../../../tracks/track.ts';
import { isOpen } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { paint, rectangle } from '../trackside/markings.ts';
import { VERGE } from '../trackside/road.ts';

export const WATER = { deep: '#1f94c4', shallow: '#6cdcd8', foam: '#f4fcff', glow: 0.45, coat: 3.3 };
const MUD = { wet: '#54342e', dry: '#8a5c44', sheen: '#b89c9c' };

/** From bank to bank: where each band of a river ends, as a share of its width, and its colour. */
export const WATER_BANDS: readonly [number, Colour][] = [
  [0.03, WATER.foam],
  [0.16, WATER.shallow],
  [0.3, mix(WATER.shallow, WATER.deep, 0.55)],
  [0.7, WATER.deep],
  [0.84, mix(WATER.shallow, WATER.deep, 0.55)],
  [0.97, WATER.shallow],
  [1, WATER.foam],
];

/** Whether a patch covers the road's edge on a side. */
export const reachesEdge = (track: Track, { from, to, left, right }: Patch, side: number) =>
  side * (side < 0 ? left : right) >= sliceAt(track, (from + to) / 2).halfWidth;

/** A patch's left and right at a distance. One that covers an edge of the road goes on to the wall. */
function sidesOf(track: Track, patch: Patch, distance: number): number[] {
  const slice = sliceAt(track, distance);
  return [patch.left, patch.right].map((offset, index) => {
    const side = index * 2 - 1;
    return reachesEdge(track, patch, side) ? side * (slice.wall + (isOpen(slice, side) ? 0 : VERGE.level)) : offset;
  });
}

/** Short marks all over a patch. */
function fleck({ track, layersAt }: Site, patch: Patch, colour: Colour, [length, width]: number[], count: number) {
  times(count, () => {
    const from = random(patch.from + 0.5, patch.to - length - 0.5);
    const [left, right] = sidesOf(track, patch, from);
    const offset = random(left, right - width);
    const mark = rectangle(from, from + length * random(0.5, 1), offset, offset + width * random(0.5, 1));
    paint(layersAt(patch.from).medium, track, colour, mark, { coat: WATER.coat + 0.7, glow: 0.5 });
  });
}

export function layWater(site: Site, patch: Patch): void {
  const { track, layersAt } = site;
  const { from, to } = patch;
  WATER_BANDS.forEach(([share, colour], band) => {
    const start = WATER_BANDS[band - 1]?.[0] ?? 0;
    const steps = Math.ceil(((share - start) * (to - from)) / track.spacing);
    times(steps, (step) => {
      const [near, far] = [step, step + 1].map((at) => {
        const distance = lerp(from, to, lerp(start, share, at / steps));
        return sidesOf(track, patch, distance).map((offset) => [distance, offset]);
      });
      paint(layersAt(from).large, track, colour, [...near, ...far.toReversed()], WATER);
    });
  });
  fleck(site, patch, WATER.foam, [0.3, 2.6], (to - from) * 1.5);
}

export function layMud(site: Site, patch: Patch): void {
  const { track, layersAt } = site;
  const { from, to } = patch;
  const rows = times(Math.round((to - from) / 1.5) + 1, (row, along) => {
    const distance = lerp(from, to, along);
    const [left, right] = sidesOf(track, patch, distance);
    const inset = along === 0 || along === 1 ? 0.5 : 0.2 * Math.sin(row * 1.3) - 0.2;
    const rim = Math.min(0.7, (right - left) / 4);
    const offsets = [left + inset, left + rim + jitter(0.2), right - rim + jitter(0.2), right - inset];
    return offsets.map((offset) => [distance, offset]);
  });
  rows.slice(1).forEach((far, row) =>
    times(3, (column) => {
      const isWet = column === 1 && row > 0 && row < rows.length - 2;
      const corners = [rows[row][column], rows[row][column + 1], far[column + 1], far[column]];
      paint(layersAt(from).large, track, mix(MUD.wet, MUD.dry, isWet ? random(0, 0.15) : 1), corners, { coat: 3 });
    }),
  );
  fleck(site, patch, MUD.dry, [2, 0.35], to - from);
  fleck(site, patch, MUD.sheen, [0.4, 1.2], (to - from) / 2);
}
