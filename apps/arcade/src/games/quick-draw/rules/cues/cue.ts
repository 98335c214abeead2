import { entitiesWith } from '@sundown/core';
import { addComponent, hasComponent, removeComponent } from 'bitecs';
import { isComputer, type Base } from '../base/base.ts';
import type { Shot } from '../base/result.ts';
import { setDeadline } from '../base/timers.ts';

/** A cue that no frame reports counts as shown after this long, which is more than two stalled frames can take. */
const SHOWN_AT_LATEST = 1200;

/** Asks each player's screen to show a cue and to answer with `SHOWN`, which starts the window of that player's entity. */
export function raiseCue(state: Base, window: number, targets: readonly { entity: number; player: number }[]) {
  const { world, Cue, clock, frames } = state;
  const id = ++frames.cuesRaised;
  for (const { entity, player } of targets) {
    addComponent(world, entity, Cue);
    Cue.id[entity] = id;
    Cue.player[entity] = player;
    Cue.raisedAt[entity] = clock.now;
    Cue.shownAt[entity] = Infinity;
    Cue.window[entity] = window;
    Cue.lagged[entity] = false;
    setDeadline(state, entity, windowOpensBy(state, entity) + window);
  }
  state.events.push({ type: 'cue', id });
}

/** Starts the entity's window. */
export function markShown(state: Base, entity: number, at: number) {
  const { Cue } = state;
  Cue.shownAt[entity] = Math.max(at, Cue.raisedAt[entity]);
  setDeadline(state, entity, Cue.shownAt[entity] + Cue.window[entity]);
}

/** Takes back whatever was planned for an entity. */
export function cancel({ world, Cue, timers, deadlines }: Base, entity: number) {
  removeComponent(world, entity, Cue);
  timers.remove(entity);
  deadlines.remove(entity);
}

/** Infinity if the entity has no cue, or no frame has shown it yet. */
function shownAt({ world, Cue }: Base, entity: number): number {
  return hasComponent(world, entity, Cue) ? Cue.shownAt[entity] : Infinity;
}

/** The ids of the cues that the screen of a person's seat has yet to report. */
export function unshownCues(state: Base, seat: number): number[] {
  const { world, Cue, Player } = state;
  const isOwed = (entity: number) => Player.seat[Cue.player[entity]] === seat && !isComputer(state, Cue.player[entity]);
  return entitiesWith(world, Cue).flatMap((entity) =>
    Cue.shownAt[entity] === Infinity && isOwed(entity) ? Cue.id[entity] : [],
  );
}

/** When the entity's cue was shown, or else the latest at which it will count as shown. */
export function windowOpensBy({ Cue }: Base, entity: number): number {
  return Cue.shownAt[entity] < Infinity ? Cue.shownAt[entity] : Cue.raisedAt[entity] + SHOWN_AT_LATEST;
}

/** How long after its cue was shown an entity was answered at `at`. Below 0, that was too soon. */
export const reactionTo = (state: Base, entity: number, at: number) => at - shownAt(state, entity);

/** Whether the entity's cue is on the screen. */
export const hasSeen = (state: Base, entity: number) => reactionTo(state, entity, state.clock.now) >= 0;

/** The record of a fair answer, given at `at`, to the entity's cue. */
export function hitOn(state: Base, entity: number, at: number) {
  const reaction = reactionTo(state, entity, at);
  const spansStall = (state.frames.stalls.findLast((stall) => stall <= at) ?? -1) >= at - reaction;
  return { outcome: 'hit', reaction, stalled: spansStall || state.Cue.lagged[entity] } satisfies Shot;
}

/** Which of a screen's seats report its cues. */
export const reportingSeats = ({ switches }: Base, seats: readonly number[]) => (switches.timesEachSeat ? seats : [0]);
