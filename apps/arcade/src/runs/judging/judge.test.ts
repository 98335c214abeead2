import { readFileSync } from 'node:fs';
import { recordRun } from '@sundown/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { seatsOf } from '../../games/game.ts';
import { findGame, GAMES } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { autoplay } from '../../testing/play.ts';
import { runOf } from '../../testing/runs.ts';
import { readRunFile } from '../formats/file.ts';
import { describeJudgement } from './findings.ts';
import { judge } from './judge.ts';

const judgeInWords = (...given) => judge(...given).then((judged) => ({ ...judged, ...describeJudgement(judged) }));

const caseOf = (name) => readRunFile(readFileSync(new URL(`../cases/${name}`, import.meta.url)));
const pairs = findGame('pairs');
const asItIs = { ...pairs };
const run = runOf('pairs');

afterEach(() => {
  for (const key of Object.keys(pairs)) delete pairs[key];
  Object.assign(pairs, asItIs);
});

/** Gives Pairs other traits and other rules for one test, and returns a spy on its start. */
async function changePairs(traits, otherRules = {}) {
  const rules = await pairs.loadRules();
  const start = vi.fn(rules.start);
  Object.assign(pairs, { messages: { phrase: ({ id }) => id } }, traits, {
    loadRules: async () => ({ ...rules, start, ...otherRules }),
  });
  return start;
}

test('a game of 36 minutes whose presses are all stamped 0 is not confirmed', async () => {
  expect(await judgeInWords(caseOf('pairs-backdated.json'), { anyLength: true })).toMatchObject({
    status: 'edited',
    message: 'This run was edited. Input 1 is stamped 59,992 ms before it arrived.',
  });
});

describe.each(GAMES)('in $id', ({ id }) => {
  const honest = runOf(id);
  const step = honest.steps - 1;
  const before = honest.actions.filter((action) => action.step <= step);
  // Stalls, which leave every result as it is, so that only the audit can object.
  const stall = { step, at: step * 8 + 7, player: 0, type: -3, value: 0 };

  test.each([
    ['stamped 20,001 ms before it arrived', [{ ...stall, at: step * 8 - 20_001 }]],
    ['stamped in the step after its own', [{ ...stall, at: step * 8 + 8 }]],
    ['stamped before the one ahead of it', [stall, { ...stall, at: step * 8 + 6 }]],
    ['of the unknown type -4', [{ ...stall, type: -4 }]],
  ])('an input that is %s is not confirmed', async (fault, added) => {
    const judgement = await judgeInWords({ ...honest, actions: [...before, ...added] });
    expect(judgement).toMatchObject({ status: 'edited', message: expect.stringContaining(fault) });
  });
});

test('a game’s own audit sees the finished simulation, and has the last word', async () => {
  await changePairs({}, { audit: (simulation) => ({ id: `It took ${simulation.result().moves} moves.` }) });
  expect(await judgeInWords(run)).toMatchObject({
    status: 'edited',
    message: `This run was edited. It took ${run.result.moves} moves.`,
    remarks: [],
  });
});

test('a confirmed run carries its game’s remarks, and one more if its rules are older', async () => {
  await changePairs({ remarks: ({ result, rulesVersion }) => [{ id: `${result.score} in ${rulesVersion}.` }] });
  const remark = `${run.result.score} in ${run.rulesVersion}.`;
  expect((await judgeInWords(run)).remarks).toEqual([remark]);
  expect((await judgeInWords({ ...run, seed: 8 })).remarks).toEqual([]);
  pairs.rulesVersion++;
  expect(await judgeInWords(run)).toMatchObject({
    status: 'confirmed',
    remarks: [remark, expect.stringContaining('earlier rules')],
  });
});

test.each([
  [
    { result: { ...run.result, score: 'lots' } },
    `The run says that result.score is "lots", but the replay gives ${run.result.score}.`,
  ],
  [{ steps: run.steps + 5 }, `The run says that steps is ${run.steps + 5}, but the replay gives ${run.steps}.`],
  [{ steps: 10, actions: [] }, 'The game is not over after its 10 steps.'],
])('a replay that goes otherwise says how, case %#', async (change, finding) => {
  expect((await judgeInWords({ ...run, ...change })).message).toBe(`This run was edited. ${finding}`);
});

test.each([
  ['run.inputAfterEnd', { step: run.steps, at: run.steps * 8 }],
  ['run.inputOutsideStep', { step: run.steps - 1, at: run.steps * 8 + 1 }],
])('a run that cannot be replayed is refused as %s', async (code, when) => {
  const actions = [...run.actions, { ...when, player: 0, type: -3, value: 0 }];
  await expect(judge({ ...run, actions })).rejects.toMatchObject({ code, values: { input: actions.length } });
});

test('an error in the rules does not reach the player', async () => {
  await changePairs({}, { start: () => JSON.parse('{') });
  await expect(judge(run)).rejects.toThrow(/^The run is damaged: the game cannot play it\.$/);
});

describe('the length of a run', () => {
  const oneStepLess = () => (run.steps - 1) * 8;

  test('may be the longest that its game allows', async () => {
    await changePairs({ longest: () => run.steps * 8 });
    expect(await judgeInWords(run)).toMatchObject({ status: 'confirmed', isTooLong: false });
  });

  test('past that is edited under today’s rules, without a replay', async () => {
    const start = await changePairs({ longest: oneStepLess });
    expect(await judgeInWords(run, { anyLength: true })).toMatchObject({ status: 'edited', isTooLong: false });
    expect(start).not.toHaveBeenCalled();
  });

  test('past that is checked only on request under older rules', async () => {
    const start = await changePairs({ longest: oneStepLess, rulesVersion: run.rulesVersion + 1 });
    expect(await judgeInWords(run)).toMatchObject({ status: 'unchecked', isTooLong: true, score: run.result.score });
    expect(start).not.toHaveBeenCalled();
    expect(await judgeInWords(run, { anyLength: true })).toMatchObject({ status: 'confirmed', isTooLong: false });
  });

  test('counts a flood of inputs too', async () => {
    const start = await changePairs({});
    const flood = Array(50_000).fill({ step: 0, at: 0, player: 0, type: 1, value: 0 });
    const flooded = { ...run, actions: [...flood, ...run.actions] };
    expect(await judgeInWords(flooded)).toMatchObject({ status: 'unchecked', isTooLong: true });
    expect(start).not.toHaveBeenCalled();
    expect((await judgeInWords(flooded, { anyLength: true })).status).toBe('confirmed');
  });
});

test('a race of the first rules in which backdated presses give a second start boost is not confirmed', async () => {
  const rules = await findGame('rally').loadRules();
  const first = {
    ...findGame('rally'),
    rulesVersion: 1,
    start: (options, seed) =>
      rules.start({ options, seed, seats: seatsOf(findGame('rally'), { options }), rulesVersion: 1 }),
  };
  const options = completeOptions(first, { mode: 'trial' });
  const go = first.countIn;
  const rev = (at) => [8, 0].map((value) => ({ at, player: 0, type: 2, value }));
  const inputs = {
    [go - 400]: rev(go - 401),
    [go + 600]: [...rev(0), ...rev(go)],
    [go + 800]: [{ at: go + 799, player: 0, type: 9, value: 8 }],
  };
  const forged = recordRun(
    first,
    options,
    7,
    autoplay(first, options, 7, () => (time) => inputs[time] ?? []),
  );
  expect(forged.result.tally.startBoosts).toBe(2);
  expect(await judgeInWords({ ...forged, player: '', speed: 100 })).toMatchObject({
    status: 'edited',
    message: expect.stringContaining('second start boost'),
  });
});

test('a link of a hundred characters to two idle hours of racing is answered without a replay', async () => {
  const onProgress = vi.fn();
  expect(await judgeInWords(caseOf('link-idle-race.txt'), { onProgress })).toMatchObject({
    status: 'unchecked',
    isTooLong: true,
  });
  expect(onProgress).not.toHaveBeenCalled();
});

test('a game’s remarks know its speed, at which a quick reaction may be a slow one', async () => {
  await changePairs({ remarks: ({ speed }) => [{ id: `At ${speed}%.` }] });
  expect((await judgeInWords({ ...run, speed: 50 })).remarks).toEqual(['At 50%.']);
});
