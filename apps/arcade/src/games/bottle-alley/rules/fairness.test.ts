import { expect, test } from 'vitest';
import { badgesOf } from '../../../testing/badges.ts';
import { holder, masher, playParty, seatEdge, winShares } from '../../../testing/party.ts';
import { autoplay, playLive, RATES, replayAt } from '../../../testing/play.ts';
import { completeOptions } from '../../options.ts';
import { bottleAlley, reactingIn } from '../testing/players.ts';

const games = (quick) => (process.env.FULL ? 500 : quick);
const PATIENCE = 300_000;
const [quick, slow] = [reactingIn(250), reactingIn(400)];
const options = completeOptions(bottleAlley, { players: '2', computers: '2' });
const recorded = autoplay(bottleAlley, options, 4);

test.each(RATES)('a game replays alike at %i Hz', (hz) => {
  expect(replayAt(bottleAlley, options, 4, recorded.actions, { hz, jitter: true }).result).toEqual(recorded.result);
});

test.each([
  [20, 0],
  [240, 0],
  [60, 100],
  [240, 100],
])('the same presses give the same result at %i Hz, arriving %i ms late', (hz, late) => {
  const actions = [...recorded.actions];
  function player({ now, send }) {
    for (const { at, player: seat, type, value } of actions.splice(0)) send({ player: seat, type, value }, now + at);
  }
  expect(playLive(bottleAlley, options, 4, { player, hz, late }).result).toEqual(recorded.result);
});

test('no seat has an edge', { timeout: PATIENCE }, () => {
  expect(seatEdge(bottleAlley, 'normal', 6, games(30)).edge).toBeLessThan(3);
});

test('a 250 ms player beats a 400 ms one in 60 to 85% of games', { timeout: PATIENCE }, () => {
  const [share] = winShares(bottleAlley, [quick, slow], games(80));
  expect(share).toBeGreaterThan(0.6);
  expect(share).toBeLessThan(0.85);
});

test.each([
  ['mashing', '250 ms', masher, quick],
  ['mashing', '400 ms', masher, slow],
  ['holding', '250 ms', holder, quick],
  ['holding', '400 ms', holder, slow],
  ['an easy computer', 'a normal one', 'easy', 'normal'],
  ['a normal computer', 'a hard one', 'normal', 'hard'],
])('%s loses to %s', { timeout: PATIENCE }, (_loser, _winner, loser, winner) => {
  expect(winShares(bottleAlley, [loser, winner], games(12))[0]).toBeLessThan(0.3);
});

test('a quick player can earn every badge, and a masher only those for perseverance', { timeout: PATIENCE }, () => {
  const usual = completeOptions(bottleAlley, {});
  function earnedBy(player) {
    const { earned, finish } = badgesOf(bottleAlley);
    for (let seed = 1; seed <= 25; seed++) {
      finish(usual, playParty(bottleAlley, [player, 'normal', 'hard', 'normal'], seed).result);
    }
    return earned;
  }
  expect(earnedBy(reactingIn(220))).toEqual(badgesOf(bottleAlley).all);
  expect([...earnedBy(masher)].filter((id) => !['alley-glass', 'alley-cellar'].includes(id))).toEqual([]);
});
