import { check, whole } from '../check.ts';

/** What a player did, before it has a time. All three are whole numbers; your own types start at 0. */
export interface Command {
  readonly player: number;
  readonly type: number;
  readonly value: number;
}

/** A command in the log. A replay feeds it by `step`; rules judge and schedule by `at`. */
export interface Action extends Command {
  /** The step that consumed it, counted from 0. */
  readonly step: number;
  /** The play time at which it happened. Earlier than its step when it was delivered late. */
  readonly at: number;
}

/** The type of action that a session logs when it is paused. Play time stands still, so it also marks the resume. */
export const PAUSE = -1;
/** The type of action to send just after the render call that first draws a cue. Its value says which cue. */
export const SHOWN = -2;
/** The type of action that a session logs where it dropped time from a frame that took too long. */
export const STALL = -3;

export const DEFAULT_STEP = 8;

/** A copy of a command. Throws, naming the field, unless it is three whole numbers. */
export const checkCommand = ({ player, type, value }: Command): Command => ({
  // Adding 0 turns −0 into the 0 that a saved log would hold.
  player: whole('player', player, 0) + 0,
  type: whole('type', type) + 0,
  value: whole('value', value) + 0,
});

/** Throws, naming the first action that no session of `steps` steps of `step` ms could have logged. */
export function checkActions(actions: readonly Action[], step: number, steps = Infinity) {
  check(Array.isArray(actions), 'actions', 'a list', actions);
  let earliest = 0;
  for (const [index, action] of actions.entries()) {
    const name = `actions[${index}]`;
    check(typeof action === 'object' && action !== null, name, 'an action', action);
    for (const field of ['step', 'at', 'player'] as const) whole(`${name}.${field}`, action[field], 0);
    for (const field of ['type', 'value'] as const) whole(`${name}.${field}`, action[field]);
    check(action.step >= earliest, `${name}.step`, `in order, so ${earliest} or more`, action.step);
    check(action.step < steps, `${name}.step`, `before the end, so under ${steps}`, action.step);
    const end = (action.step + 1) * step;
    check(action.at <= end, `${name}.at`, `no later than its step, which ends at ${end}`, action.at);
    earliest = action.step;
  }
}

/** Where in a log the actions of `step` and later begin. */
export function firstFrom(actions: readonly Action[], step: number): number {
  let low = 0;
  for (let high = actions.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (actions[middle].step < step) low = middle + 1;
    else high = middle;
  }
  return low;
}
