import { PAUSE, SHOWN } from '@sundown/core';
import { STEP } from '../../../contract.ts';
import { entitiesWith, type Showdown } from '../showdown.ts';

/**
 * A session counts a gap for at most 500 ms. One gap can pass before the frame that runs a cue's step, and another
 * while that frame is drawn. Slower game speeds only shorten both.
 */
const LATEST_REPORT = 2 * 500 + STEP;

function findImpossible(showdown: Showdown): string | undefined {
  const { action, audit, Cue, now } = showdown;
  for (const entity of entitiesWith(showdown, Cue)) {
    // Pausing moves play time on without a frame.
    const isOverdue = now - Math.max(Cue.raisedAt[entity], audit.pausedAt) > LATEST_REPORT;
    if (isOverdue && Cue.shownAt[entity] === Infinity) {
      return `Cue ${Cue.id[entity]} is reported as shown later than any screen could have shown it, or never`;
    }
  }
  if (action?.type !== SHOWN) return undefined;
  if (action.value < 1 || action.value > showdown.cuesRaised) return 'A cue is reported as shown before it was given';
  // A continued game can't tell whether a cue from before its pause was reported.
  const isRepeat = audit.reported.has(action.value) && action.value > audit.cuesAtPause;
  return isRepeat ? `Cue ${action.value} is reported as shown twice` : undefined;
}

/** Notes the first report of a cue that no page could have sent. It changes nothing in the game. */
export function auditReports(showdown: Showdown) {
  const { action, audit } = showdown;
  audit.finding ??= findImpossible(showdown);
  if (action?.type === SHOWN) audit.reported.add(action.value);
  if (action?.type !== PAUSE) return;
  audit.pausedAt = showdown.now;
  audit.cuesAtPause = showdown.cuesRaised;
}
