import { expect, test } from 'vitest';
import { everything } from '../../testing/everything.ts';
import { buildTrack } from '../../tracks/build.ts';
import { sliceAt } from '../../tracks/course.ts';
import { forkSpot } from '../../tracks/forks.ts';
import { locate } from '../../tracks/locate.ts';
import { ceilingAt, locateCamera } from './room.ts';

const track = buildTrack(everything);

test('a bridge is a ceiling for the road under it, and none for its own', () => {
  const [{ from, to }] = track.bridges;
  const deck = sliceAt(track, (from + to) / 2);
  expect(ceilingAt(track, deck, 0)).toBeLessThanOrEqual(deck.y);
  expect(ceilingAt(track, deck, 0)).toBeGreaterThan(deck.y - 1);
  expect(ceilingAt(track, deck, deck.y)).toBe(Infinity);
  expect(ceilingAt(track, sliceAt(track, 1200), 0)).toBeGreaterThan(30);
});

test('a camera 9 m to the side of a kart on a 7 m fork is 5.5 m outside it, and is led back to it', () => {
  const fork = track.forks[1];
  const [middle, camera] = [0, 9].map((offset) => forkSpot(fork, fork.length / 2, offset));
  const { clearance, inwardX, inwardZ } = locateCamera(
    track,
    camera,
    locate(track, middle.x, middle.z, fork.start.distance),
  );
  expect(clearance).toBeCloseTo(-5.5);
  expect([camera.x + 9 * inwardX, camera.z + 9 * inwardZ]).toEqual([
    expect.closeTo(middle.x),
    expect.closeTo(middle.z),
  ]);
});
