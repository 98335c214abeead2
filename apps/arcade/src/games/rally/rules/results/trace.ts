import type { Action } from '@sundown/core';
import { FULL_PRESS, type Trace } from '../../../contract.ts';
import { ActionType } from '../world/controls.ts';
import type { RallyResult } from './result.ts';

/** In steps. A shorter touch of the wheel is a stick's noise, or a copier's disguise. */
const SHORTEST_TURN = 5;

/** The steps at which the wheel goes to the left (−1), the middle (0) or the right (1). */
function sidesOf(actions: readonly Action[]) {
  const held = { [ActionType.left]: 0, [ActionType.right]: 0 };
  const sides = new Map<number, number>();
  for (const { step, type, value } of actions) {
    if (type !== ActionType.left && type !== ActionType.right) continue;
    held[type] = value;
    sides.set(step, Math.trunc((held[ActionType.right] - held[ActionType.left]) / (FULL_PRESS / 2 + 1)) + 0);
  }
  return changesIn([...sides].map(([step, side]) => ({ step, side })));
}

const changesIn = (turns: { step: number; side: number }[]) =>
  turns.filter(({ side }, index) => side !== (turns[index - 1]?.side ?? 0));

/** The path is the ghost's. The moves are the turns of the wheel and the gaps between them, so a later start hides nothing. */
export function traceTrial({ trial }: RallyResult, actions: readonly Action[]): Trace {
  const all = sidesOf(actions);
  const turns = changesIn(all.filter(({ step }, index) => (all[index + 1]?.step ?? Infinity) - step >= SHORTEST_TURN));
  return {
    path: trial!.ghost,
    moves: turns.slice(1).map(({ step, side }, index) => `${side}:${step - turns[index].step}`),
  };
}
