import { PAUSE, SHOWN, STALL } from '@sundown/core';
import { expect, test } from 'vitest';
import { played } from '../../../testing/played.ts';
import { FULL_PRESS, STEP } from '../../contract.ts';
import { pairs } from '../testing/game.ts';
import { sitDown } from '../testing/sit-down.ts';
import { ActionType } from './actions.ts';

test('progress is the pairs found', () => {
  const game = sitDown({ size: 'expert' });
  for (const at of [1000, 2000, 3000]) game.match(at);
  expect(pairs.messages.phrase(pairs.progress(game.simulation))).toBe('3 of 18 pairs');
});

test('only a table without a person is decided', () => {
  const isDecided = (seat2) => pairs.isDecided(sitDown({ mode: 'versus', seat1: 'gambler', seat2 }).simulation);
  expect(['person', 'greenhorn'].map(isDecided)).toEqual([false, true]);
});

test('computers alone earn nothing for the time that they take', () => {
  const { simulation, options, runTo } = sitDown({ mode: 'versus', size: 'easy', seat1: 'cardsharp' });
  runTo(120_000);
  expect(pairs.summarise(played(pairs, options, simulation.result()))).toEqual({ stats: {}, isGivenUp: true });
});

function auditOf(command, rulesVersion) {
  const { simulation } = sitDown({}, 1, { rulesVersion });
  simulation.step([{ step: 0, at: 0, player: 0, value: 0, ...command }], STEP);
  return pairs.audit(simulation);
}

test.each([
  [{ type: ActionType.pick, value: 16 }, /card that is not on the table/],
  [{ type: ActionType.pick, value: -1 }, /card that is not on the table/],
  [{ type: ActionType.pick, player: 1 }, /no person sits/],
  [{ type: SHOWN }, /does not have/],
  [{ type: 99 }, /does not have/],
])('the audit finds %j, which no page sends', (command, words) => {
  for (const version of [1, 2]) expect(pairs.messages.phrase(auditOf(command, version))).toMatch(words);
});

test.each([
  { type: ActionType.pick, value: 15 },
  { type: ActionType.peek, value: FULL_PRESS },
  { type: ActionType.peek, value: 0 },
  { type: ActionType.arrange, value: 4 },
  { type: PAUSE, value: 2 },
  { type: STALL },
])('the audit lets %j pass', (command) => {
  for (const version of [1, 2]) expect(auditOf(command, version)).toBeUndefined();
});
