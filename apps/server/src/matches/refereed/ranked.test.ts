import { HAND_OVER, hasUsualSeats, findGame, GRACE } from '@sundown/arcade/headless';
import { expect, test } from 'vitest';
import { cardPlayer, eventsOf, finishAndJudge, gunslinger, openRankedRoom, PICK } from '../testing/refereed.ts';

function begin(board, settings) {
  const table = openRankedRoom(board, 3);
  const page = table.join(settings);
  table.begin();
  return { table, page };
}

const handOvers = ({ actions }) => actions.filter(({ type }) => type === HAND_OVER);
const denials = (page) => page.notices.flatMap(({ kind, reason }) => (kind === 'denied' ? reason : []));

test('a ranked room plays its board’s game, for one page, whatever is asked of it', async () => {
  const table = openRankedRoom('pairs/solo/easy', 3);
  const page = table.join(cardPlayer(100));
  expect(() => table.join()).toThrow('locked');
  page.ask('programme', { programme: { kind: 'game', game: 'pairs', options: { size: 'hard' } } });
  page.ask('lock', { isLocked: false });
  page.ask('sit', { name: 'Friend' });
  page.ask('addComputer');
  page.ask('edit', { player: 'p0', character: 'ruby', choices: { kart: 'bison' } });
  page.ask('start');
  table.until(() => table.state().phase === 'playing');
  expect(denials(page)).toEqual(Array(4).fill('notNow'));
  expect(table.state().ranking).toBeUndefined();

  const { seat, ...run } = await finishAndJudge(table);
  expect([run.options.mode, run.options.size, run.seats, seat]).toEqual(['solo', 'easy', [{ character: 'ruby' }], 0]);
  expect(hasUsualSeats(findGame('pairs'), run)).toBe(true);
  expect(table.entered).toEqual([run]);
  expect(table.state()).toMatchObject({ board: 'pairs/solo/easy', ranking: { status: 'waiting' } });

  page.ask('start');
  table.run(100);
  expect(table.state()).toMatchObject({ phase: 'briefing', ranking: undefined });
});

test('in Pairs no computer stands in, and the clock runs on through a long thought and a drop', async () => {
  const { table, page } = begin('pairs/solo/easy', cardPlayer(100));
  const { onFrame } = page;
  table.until(() => eventsOf(page, 'matched').length > 0);
  page.onFrame = undefined;
  table.run(20_000);
  page.drop();
  table.run(10_000);
  page.onFrame = onFrame;
  page.connect();
  const run = await finishAndJudge(table);
  expect(handOvers(run)).toEqual([]);
  expect(run.result.time).toBeGreaterThan(30_000);
});

test('Classic is lost while its player is away, and what they had scored is entered', async () => {
  const { table, page } = begin('quick-draw/classic', gunslinger(300));
  table.until(() => eventsOf(table, 'hit').length === 3);
  page.drop();
  table.until(() => table.entered.length > 0, GRACE);
  page.connect();
  const run = await finishAndJudge(table);
  expect(handOvers(run)).toEqual([]);
  expect(run.result.shots.filter(({ outcome }) => outcome === 'hit')).toHaveLength(3);
});

test.each(['stop', 'leave'])('a game that is given up by %s enters nothing', (request) => {
  const { table, page } = begin('pairs/solo/easy');
  table.until(() => !page.feed.isWaiting);
  page.press(PICK, 0);
  page.ask(request);
  table.run(1000);
  expect(table.state()).toMatchObject({ phase: 'gathering', match: undefined });
  expect(table.entered).toEqual([]);
});
