// The routes of the first release, which players have bookmarked.
import { expect, test } from 'vitest';
import { parseRoute } from '../shell/routing/routes.ts';
import { optionsIn, rowsOf, sample } from './testing/read.ts';

const [link] = /#\/run\/[\w-]+/.exec(sample('links.txt'));

test.each([
  ...['daily', 'records', 'badges', 'store', 'settings'].map((page) => [`#/${page}`, { page }]),
  ...['quick-draw', 'rally', 'pairs'].map((id) => [`#/daily/${id}`, { page: 'daily-round', game: { id } }]),
  ['#/replay/abc', { page: 'run', source: { replayId: 'abc' } }],
  [link, { page: 'run', source: { link } }],
])('route %# leads where it did', (hash, route) => {
  expect(parseRoute(hash)).toMatchObject(route);
});

test('every choice of options opens its game, with a seed and as a demo', () => {
  for (const [id, query] of rowsOf('labels.tsv')) {
    const route = parseRoute(`#/${id}?${query}&seed=7&demo=1`);
    expect({ ...route, game: route.game?.id }).toMatchObject({
      page: 'game',
      game: id,
      options: optionsIn(query),
      seed: 7,
      demo: true,
    });
  }
});
