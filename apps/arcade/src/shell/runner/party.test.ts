import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withRules } from '../../games/game.ts';
import { findGame } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { newStorage } from '../../profile/testing/browser.ts';
import { judge } from '../../runs/judging/judge.ts';
import { openRunnerTab } from './testing/tab.ts';

const game = await withRules(findGame('bank-job'));
const seats = [{ character: 'gus', computer: 'hard' }, { character: 'ruby' }, { character: 'slim' }];
const players = [
  undefined,
  { name: 'Ada', controller: { kind: 'pad', model: 'A', number: 1 } },
  { name: '', controller: { kind: 'keys', set: 'ijkl' } },
];
const plain = { game, options: completeOptions(game, {}) };
const plan = { ...plain, party: { seats, players } };

let tab;
beforeEach(async () => {
  newStorage();
  vi.stubGlobal('navigator', {});
  tab = await openRunnerTab();
});
afterEach(() => vi.unstubAllGlobals());

function begin(ownPlan) {
  const attempt = tab.createAttempt(ownPlan, 7);
  attempt.start(0);
  return attempt;
}

test('a saved game keeps its seats, names and controllers, and its run is confirmed but unranked', async () => {
  begin(plan).setController(2, { kind: 'touch' });
  const [saved] = tab.savedFor(plain);
  const attempt = tab.createAttempt(plain, saved.seed, saved);
  const { play, feed } = attempt;
  expect([0, 1, 2].map(play.nameOf)).toEqual(['Gus', 'Ada', 'Slim']);
  expect([0, 1, 2].map(play.controllerOf)).toEqual([undefined, players[1].controller, { kind: 'touch' }]);

  attempt.start(0);
  feed.skipToEnd();
  const { run } = attempt.finish(feed.confirmed.result);
  expect([run.seats, run.player, play.isRanked()]).toEqual([seats, 'Ada', false]);
  expect(await judge(run)).toMatchObject({ status: 'confirmed' });
});

test('a night’s round is saved apart from ordinary games, and sets no record', () => {
  const night = { ...plain, night: 'night:1' };
  const [ordinary, round] = [begin(plain), begin(night)];
  const offeredTo = (other) => tab.savedFor(other).map(({ info }) => info.id);
  expect([plain, night, { ...night, night: 'night:2' }].map(offeredTo)).toEqual([[ordinary.id], [round.id], []]);
  begin(plain);
  expect([offeredTo(night), round.play.isRanked()]).toEqual([[round.id], false]);
});

test('a demo may have computers alone', () => {
  const party = { seats: seats.map((seat) => ({ ...seat, computer: 'easy' })), players: [] };
  const { feed } = begin({ ...plain, demo: true, party });
  for (let now = 0; now < game.longest() && !feed.confirmed.result; now += 400) feed.frame(now);
  expect(feed.confirmed.result.rows).toHaveLength(3);
});
