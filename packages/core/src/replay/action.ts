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
