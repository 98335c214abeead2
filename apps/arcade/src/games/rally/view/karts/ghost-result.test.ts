import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damagedJson, SEEDED } from '../../../../testing/damage.ts';
import { ghostToText } from '../../rules/world/ghost.ts';
import { compareWith, driverIn, ghostIn, splitsIn } from './ghost-result.ts';

/** A kart that stands still for `count` samples. */
function resultWith(names, count = 3) {
  const times = Array.from({ length: count }, (_, index) => index * 100);
  const channels = Object.fromEntries(
    names.map((name) => [name, { precision: 1, angle: false, samples: times.map(() => 0) }]),
  );
  return { trial: { ghost: ghostToText({ duration: times.at(-1), times, channels }), splits: [100, 200] } };
}
const POSE = ['x', 'y', 'z', 'heading'];

test('a ghost as long as the longest run is written and read', () => {
  expect(ghostIn(resultWith(POSE, 72_001)).duration).toBe(7_200_000);
});

test('a ghost of something other than a kart is not raced', () => {
  expect(ghostIn(resultWith(['x', 'y']))).toBeUndefined();
});

test('a time is compared, fastest first, with the ghosts that passed the same gates', () => {
  const ghostOf = (name, splits) => ({ name, result: { trial: { ghost: '', splits } } });
  const ghosts = [ghostOf('slow', [90, 250]), ghostOf('other track', [50]), ghostOf('fast', [110, 190]), { result: 1 }];
  expect(compareWith(ghosts, [100, 200])).toMatchObject([
    { name: 'fast', time: 190, gaps: [-10, 10] },
    { name: 'slow', time: 250, gaps: [10, -50] },
  ]);
});

test('a junk result gives whole splits or none, and a whole ghost or none', () => {
  expect(splitsIn(resultWith(POSE))).toEqual([100, 200]);
  fc.assert(
    fc.property(fc.oneof(fc.json(), damagedJson(resultWith(POSE))), (text) => {
      const rival = JSON.parse(text);
      expect(splitsIn(rival).every(Number.isInteger)).toBe(true);
      expect(driverIn(rival)).toEqual({ character: 'sheriff', vehicle: 'mustang' });
      expect([200, undefined]).toContain(ghostIn(rival)?.duration);
    }),
    SEEDED,
  );
});
