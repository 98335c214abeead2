import { describe, expect, it } from 'vitest';
import { buildTrack, trackOf } from './build.ts';
import { gapAlong, sliceAt, spotAt } from './course.ts';
import { distanceBetween } from './geometry.ts';
import { planOf, TRACK_PLANS } from './index.ts';
import { locate } from './locate.ts';

const corner = (x, z, more = {}) => ({ x, z, radius: 30, y: 0, ...more });
const SQUARE = [corner(0, -100), corner(200, -100), corner(200, 100), corner(0, 100)];
const square = (changes = {}) => ({
  ...planOf('red-canyon'),
  key: 'square',
  corners: SQUARE,
  patches: [],
  jumps: [],
  crates: [],
  ...changes,
});
const withFirst = (changes) => ({ corners: SQUARE.with(0, { ...SQUARE[0], ...changes }) });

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

it.each([
  [{ revision: 0 }, 'the revision must be a whole number from 1, not 0'],
  [{ corners: SQUARE.slice(2) }, 'at least 3 corners, not 2'],
  [withFirst({ y: NaN }), 'corner 1 holds something that is not a finite number'],
  [withFirst({ radius: 0 }), 'corner 1 needs a radius above 0'],
  [withFirst({ radius: 180 }), 'the arcs of corner 1 and the next overlap'],
  [withFirst({ radius: 10 }), /the bend at \d+ m is too tight/],
  [withFirst({ y: 80 }), /the hill at \d+ m is too steep/],
  [{ width: 6 }, 'the road at corner 1 is narrower than 10 m'],
  [{ shoulder: -1 }, 'the shoulder at corner 1 is negative'],
  [
    { corners: [corner(0, -150), corner(200, 150), corner(200, -150), corner(0, 150)] },
    'runs too close to the road at',
  ],
  [{ corners: SQUARE.map((each) => ({ ...each, radius: 90 })) }, 'the starting grid needs a longer straight'],
  [
    { jumps: [{ from: 900, to: 910, height: 1 }] },
    'the jump from 900 to 910 m must run forwards within the lap of 748 m',
  ],
  [{ patches: [{ surface: 'sand', from: 9, to: 20, left: 3, right: 1 }] }, 'the patch at 9 m must have its left below'],
  [{ crates: [-4] }, 'the crates at -4 m lie outside the lap'],
  [
    { ...withFirst({ y: 9 }), forks: [{ risk: 'sand', from: 30, to: 160, width: 12 }] },
    'the road round the shortcut must be level',
  ],
  [
    {
      corners: [...SQUARE.slice(0, 3), corner(135, 100), corner(135, -40), corner(65, -40), corner(65, 100), SQUARE[3]],
      forks: [{ risk: 'sand', from: 20, to: 370, width: 12 }],
    },
    'the shortcut runs too close to the road at',
  ],
  [{ medals: { gold: 3, silver: 2, bronze: 1 } }, 'medal times must rise'],
])('refuses a bad plan, and says why (%#)', (changes, complaint) => {
  expect(() => buildTrack(square(changes))).toThrow(complaint);
  expect(() => buildTrack(square(changes))).toThrow(/^Track "square": /);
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
      const near = track.slices.reduce((best, slice) =>
        distanceBetween(slice, point) < distanceBetween(best, point) ? slice : best,
      );
      expect(Math.abs(locate(track, point.x, point.z, near.distance).clearance)).toBeLessThan(0.1);
    }
  });

  it('has hills', () => {
    const heights = track.slices.map(({ y }) => y);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(5);
  });
});
