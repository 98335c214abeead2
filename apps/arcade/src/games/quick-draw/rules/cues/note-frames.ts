import { entitiesWith, SHOWN, STALL } from '@sundown/core';
import { isComputer, pressOf, type Base } from '../base/base.ts';
import { handedOver } from '../base/hand-over.ts';
import { markShown } from './cue.ts';

/** Milliseconds. A page that shows a cue or hands over a press later than this is too slow to time a record on. */
const LONGEST_LAG = 250;

/** The entities whose cues are on the screen that the action in hand comes from. */
function cuesOfSender({ world, Cue, Player, stop, switches }: Base): number[] {
  const isSenders = (entity: number) => Player.seat[Cue.player[entity]] === stop.action?.player;
  return entitiesWith(world, Cue).filter((entity) => !switches.timesEachSeat || isSenders(entity));
}

/** Those that the action in hand is the first to report. */
function reportedCues(state: Base): number[] {
  const { Cue, stop } = state;
  if (stop.action?.type !== SHOWN) return [];
  return cuesOfSender(state).filter((cued) => Cue.id[cued] === stop.action?.value && Cue.shownAt[cued] === Infinity);
}

/** A late report or an old stamp is also all that a forged reaction needs, so neither sets a record. */
export function markLag(state: Base) {
  const { Cue, stop } = state;
  if (!stop.action || !state.switches.marksLateFrames) return;
  const isLate = (since: number) => stop.stepEnd - since > LONGEST_LAG;
  if (pressOf(state) && isLate(stop.action.at)) for (const entity of cuesOfSender(state)) Cue.lagged[entity] = true;
  for (const entity of reportedCues(state)) Cue.lagged[entity] ||= isLate(Cue.raisedAt[entity]);
}

/** Takes a screen's word for when a cue appeared, and for when the game stalled. */
export function noteFrames(state: Base) {
  const { action } = state.stop;
  if (!action) return;
  if (action.type === STALL) state.frames.stalls.push(action.at);
  for (const entity of reportedCues(state)) markShown(state, entity, action.at);
}

/**
 * A computer has no screen. It sees a cue with the first person who does, so that a slow screen gives it no head start,
 * or at once if no person is waiting for it. So does a seat that changes hands, whose report may have been dropped.
 */
export function showCuesToComputers(state: Base) {
  const { world, Cue, clock } = state;
  const cued = entitiesWith(world, Cue);
  for (const entity of cued) {
    const player = Cue.player[entity];
    if (Cue.shownAt[entity] < Infinity) continue;
    if (player === handedOver(state)) markShown(state, entity, clock.now);
    else if (isComputer(state, player)) {
      const peoples = cued.filter((other) => Cue.id[other] === Cue.id[entity] && !isComputer(state, Cue.player[other]));
      const at = peoples.length > 0 ? Math.min(...peoples.map((other) => Cue.shownAt[other])) : clock.now;
      if (at < Infinity) markShown(state, entity, at);
    }
  }
}
