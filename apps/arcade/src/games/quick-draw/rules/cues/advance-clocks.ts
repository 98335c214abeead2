import { SHOWN, STALL } from '@sundown/core';
import { LATE_PRESS } from '../../../contract.ts';
import type { Showdown } from '../showdown.ts';

/** Moves both clocks to the action in hand, or to the end of the step, and collects what has run out. */
export function advanceClocks(showdown: Showdown) {
  const { action, moved } = showdown;
  const now = Math.max(showdown.now, action?.at ?? showdown.stepEnd);
  // A player's inputs arrive in order, so nothing from before this one is still on its way.
  const isInput = action && action.type !== SHOWN && action.type !== STALL;
  const settled = Math.max(showdown.settled, isInput ? action.at : now - LATE_PRESS);
  moved.now = now - showdown.now;
  moved.settled = settled - showdown.settled;
  showdown.now = now;
  showdown.settled = settled;
  showdown.due = showdown.timers.update(moved.now);
  showdown.expired = showdown.deadlines.update(moved.settled);
}
