import { addComponent, removeComponent } from 'bitecs';
import type { Shot } from '../result.ts';
import type { Showdown } from '../showdown.ts';
import { setDeadline } from './clocks.ts';

/** A cue that no frame reports counts as shown after this long, which is more than two stalled frames can take. */
const SHOWN_AT_LATEST = 1200;

/** Asks the view to show a cue and to answer with `SHOWN`, which starts the entity's window. */
export function raiseCue(showdown: Showdown, entity: number, window: number) {
  const { world, Cue, now } = showdown;
  addComponent(world, entity, Cue);
  Cue.id[entity] = ++showdown.cuesRaised;
  Cue.raisedAt[entity] = now;
  Cue.shownAt[entity] = Infinity;
  Cue.window[entity] = window;
  Cue.lagged[entity] = false;
  setDeadline(showdown, entity, now + SHOWN_AT_LATEST + window);
  showdown.events.push({ type: 'cue', id: Cue.id[entity] });
}

/** Takes back whatever was planned for an entity. */
export function cancel({ world, Cue, timers, deadlines }: Showdown, entity: number) {
  removeComponent(world, entity, Cue);
  Cue.shownAt[entity] = Infinity;
  timers.remove(entity);
  deadlines.remove(entity);
}

/** How long after its cue was shown an entity was answered at `at`. Below 0, that was too soon. */
export function reactionTo({ Cue }: Showdown, entity: number, at: number): number {
  return at - (Cue.shownAt[entity] ?? Infinity);
}

/** Whether the entity's cue is on the screen. */
export const hasSeen = (showdown: Showdown, entity: number) => reactionTo(showdown, entity, showdown.now) >= 0;

/** The record of a fair answer, given at `at`, to the entity's cue. */
export function hitOn(showdown: Showdown, entity: number, at: number) {
  const reaction = reactionTo(showdown, entity, at);
  const spansStall = (showdown.stalls.findLast((stall) => stall <= at) ?? -1) >= at - reaction;
  return { outcome: 'hit', reaction, stalled: spansStall || showdown.Cue.lagged[entity] } satisfies Shot;
}
