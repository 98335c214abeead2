// A press is stamped when it is made and arrives later. Two clocks let it count at its stamp without a rollback.
import { clamp, type Action } from '@sundown/core';
import { LATE_PRESS } from '../contract.ts';

/** Plain data, for a game's state. */
export const createPressClock = () => ({
  /** Play time, as far as the rules have come. It drives what happens whatever is pressed. */
  now: 0,
  /** No press from before this time is expected any more. It drives what a press can beat, and trails `now` by at most `LATE_PRESS`. */
  settled: 0,
  /** The latest time that an action has counted at. */
  lastActionAt: 0,
});

export type PressClock = ReturnType<typeof createPressClock>;

/** One run of a game's systems. */
export interface Stop {
  /** When the action counts, which for a late one is before `now`; or else the time that the loop has stopped at. */
  at: number;
  action: Action | undefined;
  /** How far `now` and `settled` have just moved. */
  elapsed: number;
  settling: number;
}

export interface LatePressOptions {
  run(stop: Stop): void;
  /**
   * Whether an action proves that no earlier press is still on its way. One seat's presses arrive in order, but each
   * seat has its own delay, so say no while another seat's press could matter. Yes, unless given.
   */
  settles?(action: Action): boolean;
  /** For games of turns: no action counts before an earlier one, and the loop also stops just before each, without it. */
  inOrder?: boolean;
}

const isWellFormed = ({ at, player, type, value }: Action) => [at, player, type, value].every(Number.isInteger);

/** Makes a step that stops at each action's own time and at its end, so that what happened first is judged first. */
export function createLatePressLoop(clock: PressClock, options: LatePressOptions) {
  function stopAt(at: number, action?: Action) {
    const isSettling = action !== undefined && (options.settles?.(action) ?? true);
    const elapsed = Math.max(at - clock.now, 0);
    clock.now += elapsed;
    const settling = Math.max(Math.max(isSettling ? at : 0, clock.now - LATE_PRESS) - clock.settled, 0);
    clock.settled += settling;
    options.run({ at, action, elapsed, settling });
  }

  return (actions: readonly Action[], time: number) => {
    for (const action of actions) {
      if (!isWellFormed(action)) continue;
      // Only a forged log holds an action from the future.
      const at = clamp(action.at, options.inOrder ? clock.lastActionAt : 0, time);
      clock.lastActionAt = Math.max(clock.lastActionAt, at);
      if (options.inOrder) stopAt(at);
      stopAt(at, action);
    }
    stopAt(time);
  };
}
