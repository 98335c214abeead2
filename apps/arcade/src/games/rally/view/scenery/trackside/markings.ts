import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp } from '@sundown/core';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { type Colour, mix, vary } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { jitter } from '../../../../../art/mesh/random.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { KERB, locate } from '../../../tracks/locate.ts';
import type { Jump, Patch } from '../../../tracks/plan.ts';
import type { Track } from '../../../tracks/track.ts';
import { bedPoint, roadPoint } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';

/** Metres above the road: each coat lies clear of the one below. */
const COAT = 0.035;
const CHEQUER = 1; // m
/** A plate is flat, so a longer patch is laid as several. */
const LONGEST_PLATE = 10; // m
const PLANK = 0.8; // m

/** Paints a quad whose corners are given as distance and offset, as far as it lies on the track. */
export function paint(
  builder: Builder,
  track: Track,
  colour: Colour,
  corners: number[][],
  { coat = 1, glow = 0 } = {},
) {
  const points = corners.map(([distance, offset]) => {
    const edge = sliceAt(track, distance).wall + KERB;
    return roadPoint(track, distance, clamp(offset, -edge, edge), coat * COAT);
  });
  builder.quad(colour, points, { glow });
}

export const rectangle = (from: number, to: number, left: number, right: number) => [
  [from, left],
  [from, right],
  [to, right],
  [to, left],
];

function arrow(builder: Builder, track: Track, colour: Colour, distance: number, middle: number, reach: number) {
  const [sweep, thickness] = [reach * 0.7, 1.1];
  mirror((side) => {
    const corners = [
      [distance + sweep, middle],
      [distance, middle + side * reach],
      [distance + thickness, middle + side * reach],
      [distance + sweep + thickness, middle],
    ];
    paint(builder, track, colour, side > 0 ? corners : corners.toReversed(), { coat: 2.5, glow: 1 });
  });
}

const PATCHES: Partial<Record<Patch['surface'], typeof dashPlate>> = { dash: dashPlate, sand: sandDrift };

/** The start line, the grid, the dash plates, drifts of sand and the ramps. */
export function markRoad(site: Site): void {
  const { track, layersAt } = site;
  startLine(layersAt(0).large, track);
  gridBoxes(layersAt(0).large, track);
  for (const patch of track.plan.patches) {
    PATCHES[patch.surface]?.(layersAt(patch.from).large, site, patch);
  }
  for (const jump of track.plan.jumps) ramp(layersAt(jump.to).large, site, jump);
}

function startLine(builder: Builder, track: Track): void {
  const { halfWidth } = track.slices[0];
  const squares = Math.round((2 * halfWidth) / CHEQUER);
  times(squares * 3, (index) => {
    const [row, column] = [index % 3, Math.floor(index / 3)];
    const left = (column / squares) * 2 * halfWidth - halfWidth;
    const square = rectangle(row * CHEQUER, (row + 1) * CHEQUER, left, left + (2 * halfWidth) / squares);
    paint(builder, track, (row + column) % 2 ? PALETTE.cream : PALETTE.iron, square);
  });
}

function gridBoxes(builder: Builder, track: Track): void {
  for (const { x, z } of track.grid) {
    const { distance, offset } = locate(track, x, z, 0);
    const stripe = (from: number, to: number, left: number, right: number) =>
      paint(builder, track, PALETTE.cream, rectangle(distance + from, distance + to, offset + left, offset + right));
    stripe(2.1, 2.3, -1.6, 1.6);
    mirror((side) => stripe(0.8, 2.1, side * 1.5 - 0.1, side * 1.5 + 0.1));
  }
}

function dashPlate(builder: Builder, site: Site, patch: Patch): void {
  const { track } = site;
  const { from, to, left, right } = patch;
  if (to - from > LONGEST_PLATE) {
    const half = (from + to) / 2;
    for (const part of [{ to: half }, { from: half }]) dashPlate(builder, site, { ...patch, ...part });
    return;
  }
  const middle = (left + right) / 2;
  paint(builder, track, PALETTE.ink, rectangle(from, to, left, right));
  paint(builder, track, PALETTE.teal, rectangle(from + 0.25, to - 0.25, left + 0.25, right - 0.25), {
    coat: 1.7,
    glow: 0.8,
  });
  times(3, (_, along) => {
    const distance = from + 0.5 + along * (to - from - 4);
    arrow(builder, track, mix(PALETTE.gold, PALETTE.flash, along), distance, middle, (right - left) / 2 - 0.6);
  });
  builder.halo(roadPoint(track, (from + to) / 2, middle, 0.3), 5, '#1f8f88');
}

function sandDrift(builder: Builder, { track, theme }: Site, { from, to, left, right }: Patch): void {
  const ripples = Math.round(to - from);
  const edges = times(ripples + 1, () => [left + jitter(0.3), right + jitter(0.3)]);
  times(ripples, (ripple) => {
    const [near, far] = [ripple, ripple + 1].map((at) =>
      edges[at].map((edge) => [from + ((to - from) * at) / ripples, edge]),
    );
    const colour = mix(theme.ground.sand, theme.ground.slope, ripple % 2 ? 0 : 0.25);
    paint(builder, track, colour, [...near, ...far.toReversed()], { coat: 3 });
  });
}

function ramp(builder: Builder, { track }: Site, { from, to }: Jump): void {
  const { wall, distance: lip, gorge } = sliceAt(track, to);
  const last = gorge ? lip : to + 5;
  const reach = wall + 0.5;
  // The planks run on down the back, to where the ramp meets the road again, unless a gorge begins at the lip.
  for (let distance = from - PLANK; distance < last; distance += PLANK) {
    const isLip = Math.abs(distance + PLANK / 2 - (gorge ? lip - PLANK : to)) <= PLANK;
    const end = Math.min(distance + PLANK, last);
    times(12, (index) => {
      const board = rectangle(distance, end, (index / 6 - 1) * reach, ((index + 1) / 6 - 1) * reach);
      const stripe = index % 2 ? PALETTE.gold : PALETTE.ink;
      paint(builder, track, isLip ? stripe : vary(mix(PALETTE.wood, PALETTE.woodPale, 0.5), 0.2), board);
    });
    mirror((side) => {
      const [top, foot] = [roadPoint, bedPoint].map((at) =>
        [distance, end].map((along) => at(track, along, side * reach)),
      );
      const face = [foot[0], foot[1], top[1], top[0]];
      builder.quad(vary(PALETTE.woodDark), side > 0 ? face : face.toReversed());
    });
  }
  times(3, (lane) => arrow(builder, track, PALETTE.cream, from + (to - from) * 0.3, (lane - 1) * wall * 0.55, 2));

  // A flag at each end of the lip.
  mirror((side) => {
    const [foot, top] = [bedPoint(track, to, side * (wall + 1), -1), roadPoint(track, to, side * (wall + 1), 7)];
    builder.rod(PALETTE.cream, foot, top, 0.14);
    const flag = [top, roadPoint(track, to, side * (wall + 1), 5), roadPoint(track, to, side * (wall + 4.5), 6.1)];
    builder.sheet(PALETTE.red, flag, { glow: 0.5 });
  });
}
