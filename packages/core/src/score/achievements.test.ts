import { expect, test } from 'vitest';
import { achievementProgress, newAchievements } from '../index.ts';

const veteran = { id: 'veteran', needs: { wins: { atLeast: 10 } } };
const quick = { id: 'quick', needs: { fastest: { atMost: 200 } } };
const flawless = { id: 'flawless', needs: { wins: { atLeast: 1 }, misses: { atMost: 0 } } };

test.each([
  [veteran, { wins: 4 }, 0.4],
  [veteran, { wins: 12 }, 1],
  [veteran, { wins: -3 }, 0],
  [quick, {}, 0],
  [quick, { fastest: 250 }, 0.8],
  [quick, { fastest: 200 }, 1],
  [flawless, { wins: 50, misses: 1 }, 0.5],
  [flawless, { wins: 1, misses: 0 }, 1],
])('%o with %o is at %d', (achievement, stats, progress) => {
  expect(achievementProgress(achievement, stats)).toBe(progress);
});

test('each is earned once', () => {
  const stats = { wins: 10, fastest: 150, misses: 2 };
  expect(newAchievements([veteran, quick, flawless], stats)).toEqual([veteran, quick]);
  expect(newAchievements([veteran, quick, flawless], stats, ['veteran'])).toEqual([quick]);
});

test('refuses nonsense by name', () => {
  expect(() => newAchievements([quick, quick], {})).toThrow('must be unique, got "quick"');
  expect(() => achievementProgress({ id: 'free', needs: {} }, {})).toThrow(/^free.needs /);
  expect(() => achievementProgress({ id: 'typo', needs: { wins: { atleast: 1 } } }, {})).toThrow(
    /^typo.needs.wins .*atleast/,
  );
  expect(() => achievementProgress(veteran, { wins: NaN })).toThrow(/^wins .* NaN$/);
});
