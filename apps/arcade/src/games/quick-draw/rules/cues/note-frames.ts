import { SHOWN, STALL } from '@sundown/core';
import { entitiesWith, pressOf, type Showdown } from '../showdown.ts';
import { setDeadline } from './clocks.ts';

/** Milliseconds. A page that shows a cue or hands over a press later than this is too slow to time a record on. */
const LONGEST_LAG = 250;

/** A late report or an old stamp is also all that a forged reaction needs, so neither sets a record. */
export function markLag(showdown: Showdown) {
  const { action, Cue, stepEnd } = showdown;
  if (!action || !showdown.switches.marksLateFrames) return;
  const isLatePress = pressOf(showdown) !== undefined && stepEnd - action.at > LONGEST_LAG;
  for (const entity of entitiesWith(showdown, Cue)) {
    const isReport = action.type === SHOWN && action.value === Cue.id[entity] && Cue.shownAt[entity] === Infinity;
    if (isLatePress || (isReport && stepEnd - Cue.raisedAt[entity] > LONGEST_LAG)) Cue.lagged[entity] = true;
  }
}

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
