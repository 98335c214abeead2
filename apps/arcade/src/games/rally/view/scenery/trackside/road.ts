import { lerp } from '@sundown/core';
import { Vector3 } from 'three';
import type { Builder } from '../../../../../art/mesh/builder.ts';
import { type Colour, mix } from '../../../../../art/mesh/colour.ts';
import { mirror, times } from '../../../../../art/mesh/patterns.ts';
import { jitter, random } from '../../../../../art/mesh/random.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { KERB } from '../../../tracks/locate.ts';
import type { Fork, Slice } from '../../../tracks/track.ts';
import { bedPoint, covers, isOpen } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { inTurn, type Steps } from '../steps.ts';
import { lamplight } from './tunnel.ts';

/** Darker lanes, between edges in half widths. `wear` is how far wheels have worn each pale. */
const LANES = [
  { left: -0.82, right: -0.5, wear: 0.05 },
  { left: -0.3, right: 0.15, wear: 0.12 },
  { left: 0.38, right: 0.82, wear: 0.05 },
];
const LANE_RISE = 0.012; // m
/** Metres beyond the wall: the verge stays level, then dives under the land. */
export const VERGE = { level: 0.8, width: 4, dive: 0.3 };
const KERB_HEIGHT = 0.09; // m
const STREAKS_PER_METRE = 1.6;

/** Lays the road, kerbs, sand and verge all the way round, and the forks of sand. */
export function* layRoad(site: Site): Steps {
  const { track } = site;
  yield* inTurn(track.slices, (slice, index) => slice.gorge || laySlice(site, slice, index));
  for (const fork of track.forks)
    if (fork.risk === 'sand') layFork(site.layersAt(fork.start.distance).large, site, fork);
}

function laySlice({ track, theme, terrain, layersAt, isRaised, isDraft }: Site, slice: Slice, index: number): void {
  const ends = [slice, { ...sliceAt(track, slice.distance + track.spacing), distance: slice.distance + track.spacing }];
  const { large, medium } = layersAt(slice.distance);
  const line = (offsetOf: (end: Slice) => number, rise = 0) =>
    ends.map((end) => bedPoint(track, end.distance, offsetOf(end), rise));
  const strip = (colour: Colour, left: Vector3[], right: Vector3[], into = large) => {
    const lit = lamplight(track, slice.distance + track.spacing / 2, colour);
    into.quad(lit.colour, [left[0], right[0], right[1], left[1]], { glow: lit.glow });
  };

  const across = (share: number, rise = 0) => line(({ halfWidth }) => share * halfWidth, rise);
  const worn = (wear: number) => mix(...theme.road, wear + (index % 4 < 2 ? 0.05 : 0));
  strip(worn(0.27), across(-1), across(1));
  for (const { left, right, wear } of isDraft ? [] : LANES) {
    strip(worn(wear), across(left, LANE_RISE), across(right, LANE_RISE), medium);
  }
  mirror((side) => {
    const isEdge = isOpen(slice, side);
    const foot = line(({ wall }) => side * (wall + VERGE.width));
    for (const point of foot) point.y = Math.min(point.y, terrain.heightAt(point.x, point.z)) - VERGE.dive;
    const lines = [
      line(({ halfWidth }) => side * halfWidth),
      line(({ halfWidth }) => side * (halfWidth + KERB / 2), KERB_HEIGHT),
      line(({ halfWidth }) => side * (halfWidth + KERB)),
      line(({ wall, halfWidth }) => side * (isEdge ? Math.max(wall, halfWidth + KERB) : wall + VERGE.level)),
      foot,
    ];
    const kerb = theme.kerb[index % 2];
    const sand = mix(theme.ground.sand, theme.ground.blotch, index % 3 ? 0.3 : 0.42);
    [kerb, kerb, sand, ...(isEdge || isRaised(slice.distance) ? [] : [theme.ground.sand])].forEach((colour, band) =>
      side > 0 ? strip(colour, lines[band], lines[band + 1]) : strip(colour, lines[band + 1], lines[band]),
    );
  });
}

/** Scuffs that rush past and tell the speed. */
export function scuffRoad({ track, theme, layersAt, isRaised }: Site): void {
  times(track.length * STREAKS_PER_METRE, (index) => {
    const distance = random(0, track.length);
    if (covers([...track.plan.look.tunnels, ...track.plan.jumps, ...track.gorges], distance, 6) || isRaised(distance))
      return;
    const left = jitter(sliceAt(track, distance).halfWidth - 0.3);
    const [right, end] = [left + random(0.05, 0.12), distance + random(0.8, 2)];
    const at = (along: number, offset: number) => bedPoint(track, along, offset, 2 * LANE_RISE);
    const colour = index % 2 ? mix(...theme.road, 0.9) : mix(theme.road[0], '#63354a', 0.2);
    layersAt(distance).medium.quad(colour, [at(distance, left), at(distance, right), at(end, right), at(end, left)]);
  });
}

/** A lane of rippled sand, just under the road where the two meet. */
function layFork(builder: Builder, { theme }: Site, fork: Fork): void {
  const { start, end, forwardX, forwardZ, halfWidth, length } = fork;
  const at = (along: number, offset: number, rise: number) =>
    new Vector3(
      lerp(start.x, end.x, along) - forwardZ * offset,
      lerp(start.y, end.y, along) + rise,
      lerp(start.z, end.z, along) + forwardX * offset,
    );
  const ripples = Math.round(length / 1.5);
  times(ripples, (ripple) => {
    const strip = (colour: Colour, left: number, right: number, rise: number) => {
      const [from, to] = [ripple / ripples, (ripple + 1) / ripples];
      builder.quad(colour, [at(from, left, rise), at(from, right, rise), at(to, right, rise), at(to, left, rise)]);
    };
    strip(mix(theme.ground.sand, theme.ground.slope, ripple % 2 ? 0.25 : 0.5), -halfWidth - 1, halfWidth + 1, -0.04);
    const wander = Math.sin(ripple * 0.35);
    mirror((side) =>
      strip(mix(theme.ground.slope, theme.road[0], 0.5), wander + side - 0.2, wander + side + 0.2, -0.02),
    );
  });
}
