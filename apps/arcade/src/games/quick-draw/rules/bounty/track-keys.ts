import { PAUSE } from '@sundown/core';
import { HAND_OVER } from '../../../contract.ts';
import { LANES } from '../street/street.ts';
import type { Hunt } from './hunt.ts';

/** Runs after the systems that advance by time, so that they see the keys as they were until this action. */
export function trackKeys({ stop: { action }, Keys, player }: Hunt) {
  if (action?.type === PAUSE || action?.type === HAND_OVER) Keys.held[player] = [];
  if (!action || action.type < 0 || action.type >= LANES.length) return;
  Keys.held[player] = Keys.held[player].filter((lane) => lane !== action.type);
  if (action.value > 0) Keys.held[player].push(action.type);
}
