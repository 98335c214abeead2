import { entitiesWith, PAUSE, SHOWN } from '@sundown/core';
import { STEP, type Phrase } from '../../../contract.ts';
import { isComputer, playersOf, type Base } from '../base/base.ts';

/**
 * A session counts a gap for at most 500 ms. One gap can pass before the frame that runs a cue's step, and another
 * while that frame is drawn. Slower game speeds only shorten both.
 */
const LATEST_REPORT = 2 * 500 + STEP;

function findOverdue(state: Base) {
  const { world, Cue, Reports, clock, frames } = state;
  for (const entity of entitiesWith(world, Cue)) {
    const player = Cue.player[entity];
    // Pausing moves play time on without a frame.
    const isOverdue = clock.now - Math.max(Cue.raisedAt[entity], frames.pausedAt) > LATEST_REPORT;
    if (isOverdue && Cue.shownAt[entity] === Infinity && !isComputer(state, player)) {
      Reports.finding[player] ??= { id: 'audit.late', values: { cue: Cue.id[entity] } };
    }
  }
}

function checkReport({ Reports, frames }: Base, player: number, cue: number) {
  // A continued game can't tell whether a cue from before its pause was reported.
  const isRepeat = Reports.cues[player].has(cue) && cue > frames.cuesAtPause;
  if (cue < 1 || cue > frames.cuesRaised) Reports.finding[player] ??= { id: 'audit.early' };
  else if (isRepeat) Reports.finding[player] ??= { id: 'audit.twice', values: { cue } };
  else Reports.cues[player].add(cue);
}

/** Notes each seat's first report of a cue that no page could have sent. It changes nothing in the game. */
export function auditReports(state: Base) {
  const { stop, frames, clock, switches } = state;
  const { action } = stop;
  findOverdue(state);
  if (action?.type === SHOWN) {
    checkReport(state, playersOf(state)[switches.timesEachSeat ? action.player : 0], action.value);
  }
  if (action?.type !== PAUSE) return;
  frames.pausedAt = clock.now;
  frames.cuesAtPause = frames.cuesRaised;
}

/** The finding of one seat, or else of the first that has any. Among several, it names the seat. */
export function findingOf(state: Base, only?: number): Phrase | undefined {
  const findings = playersOf(state).map((player) => state.Reports.finding[player]);
  if (state.seats.length === 1 || !state.switches.timesEachSeat) return findings[0];
  const seat = only ?? findings.findIndex(Boolean);
  const finding = findings[seat];
  return finding && { id: `${finding.id}.seat`, values: { ...finding.values, seat: seat + 1 } };
}
