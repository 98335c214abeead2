import { expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';
import { readLink, writeLink } from '../../runs/formats/link.ts';
import { runOf } from '../../testing/runs.ts';
import { hashOf, parseRoute } from './routes.ts';
import { readSource } from './run-source.ts';

test.each(['', '#', '#/', '#/?from=chat'])('%j is the lobby', (hash) => {
  expect(parseRoute(hash)).toEqual({ page: 'lobby' });
});

test('a games night takes a seed and a demo, and names any other key', () => {
  expect(parseRoute('#/night?demo=1&seed=7')).toEqual({ page: 'night', seed: 7, demo: true });
  expect(parseRoute('#/night?size=easy')).toEqual({ page: 'refused', reason: expect.stringContaining('“size”') });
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

test('a route names up to three ghosts, or none', () => {
  for (const ghosts of [['top', 'x-Y_9', 'gold'], []]) {
    const hash = `#/rally?mode=trial&ghosts=${ghosts.join()}`;
    expect(parseRoute(hash).ghosts).toEqual(ghosts);
    expect(hashOf(parseRoute(hash))).toBe(hash);
  }
});

test('a link to a track leads to its page with its options, and a setup on one has such a link', () => {
  const route = parseRoute('#/track/1abc?mode=trial&fbclid=x');
  expect(route).toMatchObject({ page: 'track', options: { mode: 'trial' }, link: '#/track/1abc?mode=trial&fbclid=x' });
  expect(hashOf({ ...route, options: { ...route.options, track: '1abc' } })).toBe('#/track/1abc?mode=trial');
  expect(parseRoute('#/rally?track=1abc')).toMatchObject({ page: 'track', link: '1abc' });
  expect(parseRoute('#%2Ftrack%2F1abc').page).toBe('track');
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
  ['#/rally?ghosts=a,b,c,d', 'at most 3'],
  ['#/rally?ghosts=a/../b', '“a/../b”'],
  ['#/rally?demo=yes', 'not “yes”'],
  [`#/${'x'.repeat(100_000)}`, 'xxx…”'],
])('bad route %# gets a message that names it', (hash, words) => {
  expect(parseRoute(hash)).toEqual({ page: 'refused', reason: expect.stringContaining(words) });
});

test.each([
  ['#/pairs?size=hard&utm_source=x', '#/pairs?size=hard'],
  ['#/pairs?fbclid=1&size=hard&UTM_Medium=mail&mc_eid=2&_hsenc=3&ref=friend', '#/pairs?size=hard'],
  ['#/pairs?size=hard?utm_source=x&gclid=1', '#/pairs?size=hard'],
  ['#/pairs?size=hard&amp;seed=7', '#/pairs?size=hard&seed=7'],
  ['#/pairs?size=hard#_=_', '#/pairs?size=hard'],
  ['#/pairs?size=hard).', '#/pairs?size=hard'],
  ['#/pairs&utm_source=x', '#/pairs'],
  ['#/daily/rally&utm_source=x', '#/daily/rally'],
  ['#/records/?utm_source=x', '#/records'],
  ['#?utm_source=x', '#/'],
  ['#_=_', '#/'],
])('what a site or a sentence adds to %s changes nothing', (added, plain) => {
  expect(parseRoute(plain).page).not.toBe('refused');
  expect(parseRoute(added)).toEqual(parseRoute(plain));
});

test('a misspelt option is refused by name beside such additions', () => {
  expect(parseRoute('#/pairs?utm_source=x&szie=hard').reason).toContain('no option “szie”');
});

test('a run opens from an address that was added to or encoded', () => {
  const hash = writeLink(runOf('pairs'), '');
  for (const address of [`${hash}&utm_source=x`, hash.replaceAll('/', '%2F'), hash.replace(/[_-]/g, '%5C$&')])
    expect(readSource(parseRoute(address).source)).toEqual(readLink(hash));
});

test.each([
  ['#/replay/gone', 'not in this browser'],
  ['#/run/AQ', 'incomplete'],
])('the run of %s is refused by name', (hash, words) => {
  expect(readSource(parseRoute(hash).source).message).toContain(words);
});
