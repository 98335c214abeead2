import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRunFile } from '../../runs/formats/file.ts';
import { describeJudgement } from '../../runs/judging/findings.ts';
import { judge } from '../../runs/judging/judge.ts';
import { autoplay } from '../../testing/play.ts';
import { played } from '../../testing/played.ts';
import { autopilot } from './rules/autopilot.ts';
import { pairs } from './testing/game.ts';
import { optionsWith, sitDown } from './testing/sit-down.ts';

const [TOO_FAST, TOO_LUCKY] = [/ten cards a second/, /unless the deal is known/].map((words) =>
  expect.stringMatching(words),
);

/** The remarks on a game that opens with `misses` and then finds every pair, at `pace` ms a card. */
function remarksOn(size, misses, pace) {
  const game = sitDown({ size });
  for (let move = 0; !game.table.state.result; move++)
    (move < misses ? game.miss : game.match)((2 * move + 1) * pace, 2 * move * pace);
  return pairs.remarks(played(pairs, game.options, game.table.state.result)).map(pairs.messages.phrase);
}

const backdated = readRunFile(readFileSync(new URL('testing/backdated.json', import.meta.url)));

test('36 minutes of presses that are all stamped 0 ms are not confirmed', async () => {
  expect((await judge(backdated)).status).toBe('edited');
});

test.each([1, 2])('the same presses in one step of version %i are too fast and too lucky', async (rulesVersion) => {
  const actions = backdated.actions.map((action) => ({ ...action, step: 0 }));
  const { remarks } = describeJudgement(await judge({ ...backdated, rulesVersion, actions, steps: 1 }));
  expect(remarks).toEqual(expect.arrayContaining([TOO_FAST, TOO_LUCKY]));
});

test('misses do not excuse more than ten cards a second', () => {
  expect([remarksOn('normal', 6, 99), remarksOn('normal', 6, 100)]).toEqual([[TOO_FAST], []]);
});

test('six pairs without a miss are 1 deal in 11 × 9 × 7 × 5 × 3, and one miss makes them believable', () => {
  expect([remarksOn('easy', 0, 1000), remarksOn('easy', 1, 1000)]).toEqual([[TOO_LUCKY], []]);
});

test('a few misses do not excuse a large table', () => {
  expect(remarksOn('expert', 4, 1000)).toEqual([TOO_LUCKY]);
});

test.each(['easy', 'normal', 'hard', 'expert'])('perfect memory draws no remark on %s tables', (size) => {
  for (let seed = 0; seed < (process.env.FULL ? 200 : 10); seed++) {
    const { result } = autoplay(pairs, optionsWith({ size }), seed, (simulation) => autopilot(simulation, seed, 1));
    expect(pairs.remarks(played(pairs, optionsWith({ size }), result))).toEqual([]);
  }
});
