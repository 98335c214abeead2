import { describe, expect, it } from 'vitest';
import { square } from '../testing/square.ts';
import { buildTrack, trackOf } from './build.ts';
import { gapAlong, sliceAt, spotAt } from './course.ts';
import { distanceBetween } from './geometry.ts';
import { TRACK_PLANS } from './index.ts';
import { locate } from './locate.ts';

describe('a square of 200 m with corners of 30 m', () => {
  const track = buildTrack(square());

  it('is four straights and a circle long', () => {
    expect(track.length).toBeCloseTo(4 * 140 + 2 * Math.PI * 30, 6);
  });

  it('starts midway along its last side, and has its right to the east', () => {
    const start = spotAt(track, 0, 5);
    for (const [name, value] of Object.entries({ x: 5, y: 0, z: 0, heading: 0 }))
      expect(start[name]).toBeCloseTo(value);
  });

  it('bends to the right by one over the radius', () => {
    expect(sliceAt(track, 70 + (Math.PI * 30) / 4).curvature).toBeCloseTo(1 / 30, 3);
  });

  it('has a racing line that runs outside on the straights and inside at the corners', () => {
    expect(track.racingLine[0]).toBeLessThan(-4);
    expect(track.racingLine[Math.round(94 / track.spacing)]).toBeGreaterThan(4);
  });

  it('keeps the racing line off a patch of sand', () => {
    const sandy = buildTrack(square({ patches: [{ surface: 'sand', from: 80, to: 110, left: 1, right: 8 }] }));
    expect(sandy.racingLine[Math.round(94 / sandy.spacing)]).toBeLessThan(0);
    expect(locate(sandy, spotAt(sandy, 94, 4).x, spotAt(sandy, 94, 4).z, 90).surface).toBe('sand');
  });
});

it('names a track that does not exist', () => {
  expect(() => trackOf('moon')).toThrow('There is no track "moon"');
});

describe.each(TRACK_PLANS.map(({ key }) => key))('%s', (key) => {
  const track = trackOf(key);

  it('finds every point between its walls again', () => {
    for (const { distance, wall } of track.slices) {
      for (const offset of [2 - wall, 0, wall - 2]) {
        const { x, y, z } = spotAt(track, distance + 0.7, offset);
        const found = locate(track, x, z, distance - 5);
        expect(found.clearance).toBeGreaterThan(1.8);
        if (found.fork !== undefined) continue;
        const errors = [gapAlong(track, found.distance, distance + 0.7), found.offset - offset, found.height - y];
        expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.05);
      }
    }
  });

  it('has fences just where the walls stop a kart', () => {
    for (const point of track.walls.flat()) {
      // Height counts double, to tell a bridge from the road beneath it.
      const apart = (slice) => distanceBetween(slice, point) + 2 * Math.abs(slice.y - point.y);
      const near = track.slices.reduce((best, slice) => (apart(slice) < apart(best) ? slice : best));
      expect(Math.abs(locate(track, point.x, point.z, near.distance).clearance)).toBeLessThan(0.1);
    }
  });

  it('has hills', () => {
    const heights = track.slices.map(({ y }) => y);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(5);
  });
});
