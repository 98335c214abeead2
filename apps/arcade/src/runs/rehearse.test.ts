import { verify } from '@sundown/core';
import { expect, test } from 'vitest';
import { rehearse } from './rehearse.ts';

const LENGTH = 9000;

/** Adds up its actions' values for 9,000 steps, and throws on a value of 13. */
function counting() {
  const work = { steps: 0 };
  function start() {
    let [steps, sum] = [0, 0];
    return {
      step(actions) {
        steps++;
        work.steps++;
        for (const { value } of actions) sum += value;
        if (actions.some(({ value }) => value === 13)) throw new Error('Unlucky');
        return [];
      },
      result: () => (steps < LENGTH ? undefined : { sum }),
    };
  }
  return { work, rules: { id: 'sum', rulesVersion: 1, start } };
}

const press = (step, value) => ({ step, at: step * 8, player: 0, type: 0, value });
const actions = [press(10, 2), press(8999, 3)];
const run = {
  format: 1,
  game: 'sum',
  rulesVersion: 1,
  options: {},
  seed: 1,
  steps: LENGTH,
  actions,
  result: { sum: 5 },
};

test.each([
  ['confirmed', {}],
  ['differs', { result: { sum: 6 } }],
  ['differs', { steps: LENGTH + 1 }],
  ['never-ends', { steps: LENGTH - 1, actions: [] }],
  ['never-ends', { steps: 0, actions: [] }],
  ['other-rules', { rulesVersion: 2 }],
  ['invalid', { actions: [press(5000, 13)] }],
  ['invalid', { actions: actions.toReversed() }],
])('the verdict is %s for %j, as it is in one go', async (status, change) => {
  const { rules } = counting();
  const changed = { ...run, ...change };
  const verdict = verify(await rehearse(rules, changed, {}), changed);
  expect(verdict).toEqual({ ...verify(rules, changed), status });
});

test('the run is played once, with progress up to the whole', async () => {
  const { rules, work } = counting();
  const shares = [];
  verify(await rehearse(rules, run, { onProgress: (share) => shares.push(share) }), run);
  expect(shares).toEqual([2 / 9, 4 / 9, 6 / 9, 8 / 9, 1]);
  expect(work.steps).toBe(LENGTH);
});

test('other work runs between slices, and can stop it', async () => {
  const { rules, work } = counting();
  const leaving = new AbortController();
  const onProgress = () => setTimeout(() => leaving.abort(new Error('Left')));
  await expect(rehearse(rules, run, { signal: leaving.signal, onProgress })).rejects.toThrow('Left');
  expect(work.steps).toBe(2000);
});
