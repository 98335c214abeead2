// What every game owes to seeking, saving and rooms: all of its state is in its snapshots.
import { createRandom, syncTest } from '@sundown/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { judge } from '../runs/judging/judge.ts';
import { MODES, runWithHandOvers } from '../testing/every-mode.ts';
import { finishFrom, stateAt, statesAt } from '../testing/restoring.ts';
import { STEP } from './contract.ts';
import { asStored } from './game.ts';

/** A sync test costs a hundred times the play, so a long game is tried in stretches of this many steps. */
const STRETCH = process.env.FULL ? 2000 : 60;

/** Rules that begin with these bytes, `from` steps into a run, and the actions that follow. */
function restOf(game, run, from, bytes) {
  const moved = (actions, by) => actions.map((one) => ({ ...one, step: one.step + by, at: one.at + by * STEP }));
  function start(options, seed) {
    const simulation = asStored(game, run).start(options, seed);
    const { take, decode, restore } = simulation.snapshots;
    // `bytes` are loaded on first use, unless the sync test loads a snapshot first. That then meets a game with no past.
    let isNew = true;
    function load(snapshot) {
      isNew = false;
      restore(snapshot);
    }
    const onceLoaded =
      (method) =>
      (...args) => {
        if (isNew) load(decode(bytes));
        return method(...args);
      };
    return {
      snapshots: { ...simulation.snapshots, take: onceLoaded(take), restore: load },
      step: onceLoaded((actions, time) => simulation.step(moved(actions, from), time + from * STEP)),
      result: onceLoaded(() => simulation.result()),
    };
  }
  const actions = moved(run.actions, -from).filter(({ step, at }) => step >= 0 && at >= 0);
  return [{ ...game, start }, actions];
}

describe.each(MODES.filter(({ options }) => process.env.FULL || options.mode !== 'cup'))('$name', (mode) => {
  const random = createRandom(1, mode.name);
  let run;
  beforeAll(() => (run = runWithHandOvers(mode)), 60_000);

  test('is confirmed, with a remark that a computer played a part', async () => {
    const { status, remarks } = await judge(run);
    expect([status, remarks.length > 0]).toEqual(['confirmed', true]);
  });

  test('passes the sync test', async () => {
    const whole = Array.from({ length: Math.ceil(run.steps / STRETCH) }, (_, index) => index * STRETCH);
    const some = [random.pick(whole), random.pick(whole), Math.max(run.steps - STRETCH, 0)];
    const starts = process.env.FULL ? whole : some.sort((a, b) => a - b);
    for (const [index, { bytes }] of (await statesAt(run, starts)).entries()) {
      const [rules, actions] = restOf(mode.game, run, starts[index], Uint8Array.from(bytes));
      expect(syncTest(rules, { options: run.options, seed: run.seed, actions, steps: STRETCH })).toBeGreaterThan(0);
    }
  }, 1_800_000);

  test('ends alike after being restored from bytes at a random step', async () => {
    const steps = random.int(1, run.steps - 1);
    expect(await finishFrom(run, steps, (await stateAt(run, steps)).bytes)).toEqual(run.result);
  });
});
