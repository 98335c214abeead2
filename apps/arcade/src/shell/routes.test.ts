import { expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { hashOf, parseRoute } from './routes.ts';

test.each(['', '#', '#/', '#/?from=chat'])('%j is the lobby', (hash) => {
  expect(parseRoute(hash)).toEqual({ page: 'lobby' });
});

test('a game with no options opens in its first mode', () => {
  expect(['#/quick-draw', '#/rally/', '#/pairs'].map((hash) => parseRoute(hash).options.mode)).toEqual([
    'classic',
    'race',
    'solo',
  ]);
});

test('options, the seed and attract mode come from the query', () => {
  expect(parseRoute('#/pairs?size=hard&seed=0&demo=1')).toMatchObject({
    options: { size: 'hard' },
    seed: 0,
    demo: true,
  });
});

test('every choice of every game has a route that leads back to it', () => {
  for (const game of GAMES) {
    for (const { key, choices } of game.options) {
      for (const { value } of choices) {
        const route = parseRoute(`#/${game.id}?${key}=${value}&seed=4294967295`);
        expect(route.page).toBe('game');
        expect(parseRoute(hashOf(route))).toEqual(route);
      }
    }
  }
});

test.each([
  ['#/poker', '“#/poker”'],
  ['#/daily/poker', '“#/daily/poker”'],
  ['#/%E0%A4%A', '“#/%E0%A4%A”'],
  ['#/pairs?size=vast', 'no size “vast”. Choose from: easy, normal, hard, expert.'],
  ['#/pairs?colour=red', 'no option “colour”'],
  ['#/pairs?__proto__=1', 'no option “__proto__”'],
  ['#/rally?seed=-1', 'seed “-1”'],
  ['#/rally?seed=4294967296', 'seed “4294967296”'],
  ['#/rally?seed=', 'seed “”'],
  ['#/rally?demo=yes', 'not “yes”'],
  ['#/replay/gone', 'not in this browser'],
  ['#/run/AQ', 'incomplete'],
  [`#/${'x'.repeat(100_000)}`, 'xxx…”'],
])('bad route %# gets a message that names it', (hash, words) => {
  expect(parseRoute(hash)).toEqual({ page: 'refused', reason: expect.stringContaining(words) });
});
