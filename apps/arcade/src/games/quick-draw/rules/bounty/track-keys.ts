import { PAUSE } from '@sundown/core';
import { LANES } from '../street/street.ts';
import type { Hunt } from './hunt.ts';

/** Runs after the systems that advance by time, so that they see the keys as they were until this action. */
export function trackKeys(hunt: Hunt) {
  const { action } = hunt;
  if (action?.type === PAUSE) hunt.held = [];
  if (action?.player !== 0 || action.type < 0 || action.type >= LANES.length) return;
  hunt.held = hunt.held.filter((lane) => lane !== action.type);
  if (action.value > 0) hunt.held.push(action.type);
}
