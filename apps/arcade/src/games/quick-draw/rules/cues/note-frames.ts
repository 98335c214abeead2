import { SHOWN, STALL } from '@sundown/core';
import { entitiesWith, type Showdown } from '../showdown.ts';
import { setDeadline } from './clocks.ts';

/** Takes the screen's word for when a cue appeared, which starts its window, and for when the game stalled. */
export function noteFrames(showdown: Showdown) {
  const { action, Cue } = showdown;
  if (action?.type === STALL) showdown.stalls.push(action.at);
  if (action?.type !== SHOWN) return;
  const entity = entitiesWith(showdown, Cue).find((cued) => Cue.id[cued] === action.value);
  if (entity === undefined || Cue.shownAt[entity] < Infinity) return;
  Cue.shownAt[entity] = Math.max(action.at, Cue.raisedAt[entity]);
  setDeadline(showdown, entity, Cue.shownAt[entity] + Cue.window[entity]);
}
