import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, createSession, recordRun, replay, verify, verifyInSlices } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';

/** Adds up the values of presses, each times a seeded roll, until there have been enough. */
const dice = {
  id: 'dice',
  rulesVersion: 3,
  step: 10,
  start({ presses }, seed) {
    if (!(presses > 0)) throw new Error(`No game has ${presses} presses`);
    const random = createRandom(seed);
    const rolls = [];
    return {
      step(actions) {
        const rolled = actions.map(({ value }) => value * random.int(1, 1000));
        rolls.push(...rolled);
        return rolled;
      },
      result: () => (rolls.length >= presses ? { score: rolls.reduce((sum, roll) => sum + roll), rolls } : undefined),
    };
  },
};

function play(step = 10) {
  const session = createSession(dice.start({ presses: 2 }, 7), { step });
  session.frame(0);
  for (const stamp of [25, 95]) session.send({ player: 0, type: 0, value: 1 }, stamp);
  session.frame(200);
  return session;
}

const run = JSON.parse(JSON.stringify(recordRun(dice, { presses: 2 }, 7, play())));
const [first, second] = run.actions;

test('an honest run is confirmed, whatever the order of its keys', () => {
  expect(run).toMatchObject({ format: 1, game: 'dice', rulesVersion: 3, seed: 7, steps: 10 });
  expect(replay(dice, run)).toMatchObject({ steps: 10, result: run.result, events: run.result.rolls });
  const { score, rolls } = run.result;
  expect(verify(dice, { ...run, result: { rolls, score } })).toMatchObject({ status: 'confirmed', result: run.result });
});

test('in slices, it yields its progress and comes to the same verdict', () => {
  const slices = verifyInSlices(dice, run, { sliceSteps: 4 });
  expect([1, 2, 3, 4].map(() => slices.next().value)).toEqual([0, 0.4, 0.8, verify(dice, run)]);
  expect(() => verifyInSlices(dice, run, { sliceSteps: 0 }).next()).toThrow('sliceSteps');
});

test.each([
  [{ result: { ...run.result, score: 5 } }, 'differs', `result.score is 5, but the replay gives ${run.result.score}`],
  [{ result: { ...run.result, medal: 'gold' } }, 'differs', 'result.medal is "gold"'],
  [{ seed: 8 }, 'differs', 'result.score'],
  [{ steps: 11 }, 'differs', 'steps is 11, but the replay gives 10'],
  [{ actions: [first] }, 'never-ends', 'not over after its 10 steps'],
  [{ rulesVersion: 2 }, 'other-rules', 'rules version 2, and these rules are version 3'],
  [{ actions: [second, first] }, 'invalid', 'actions[1].step must be in order, so 9 or more, got 2'],
  [{ actions: [first, second, { ...second, step: 10 }] }, 'invalid', 'actions[2].step must be before the end'],
  [{ actions: [{ ...first, at: 31 }, second] }, 'invalid', 'actions[0].at must be no later than its step'],
  [{ actions: [{ ...first, value: 0.5 }, second] }, 'invalid', 'actions[0].value must be a whole number, got 0.5'],
  [{ actions: [{ ...first, player: -1 }, second] }, 'invalid', 'actions[0].player'],
  [{ actions: [null] }, 'invalid', 'actions[0] must be an action, got null'],
  [{ actions: 'none' }, 'invalid', 'actions must be a list, got "none"'],
  [{ steps: 1e15 }, 'invalid', 'steps must be at most 2000000'],
  [{ options: { presses: 0 } }, 'invalid', 'No game has 0 presses'],
  [{ game: 'poker' }, 'invalid', 'game must be "dice", got "poker"'],
  [{ format: 2 }, 'invalid', 'format must be 1, got 2'],
  [{ result: undefined }, 'invalid', 'result must be given'],
])('a run with %j: %s, "%s"', (change, status, message) => {
  expect(verify(dice, { ...run, ...change })).toMatchObject({ status, message: expect.stringContaining(message) });
});

test('a verdict quotes only the start of a long value', () => {
  expect(verify(dice, { ...run, result: 'x'.repeat(10_000) }).message.length).toBeLessThan(300);
});

test('any other JSON is invalid, and throws nothing', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (data) => verify(dice, data).status === 'invalid'),
    PROPERTY,
  );
});

test('a run that could never be confirmed is not recorded, and one of other rules is not replayed', () => {
  expect(() => recordRun(dice, { presses: 2 }, 7, createSession(dice.start({ presses: 2 }, 7)))).toThrow('not over');
  expect(() => recordRun(dice, { presses: 2 }, 7, play(8))).toThrow(
    "the session's step must be that of the rules (10), got 8",
  );
  expect(() => replay(dice, { ...run, rulesVersion: 2 })).toThrow('rulesVersion must be 3, got 2');
});
