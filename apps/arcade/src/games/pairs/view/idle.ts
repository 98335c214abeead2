import type { PairsEvent } from '../rules/events.ts';
import type { PairsPlay } from './display.ts';

/** Milliseconds without a press. The shorter outlasts all that can happen by itself, such as the peek's ring filling. */
const IDLE_AFTER = { onTheClock: 5 * 60_000, otherwise: 30_000 };

/** Holds play time while nobody is at the table, as a pause would, so that an evening away doesn't run into closing time. */
export function createIdleWatch(play: PairsPlay) {
  const { state } = play.simulation.table;
  let activeAt = state.now;

  function wake() {
    activeAt = state.now;
    play.setSpeed(1);
  }

  return {
    wake,
    /** Returns whether a clock that the player can see is being held. */
    update(events: readonly PairsEvent[]): boolean {
      if (events.some(({ type }) => type === 'flipped')) wake();
      const isOnTheClock = play.options.mode !== 'relaxed' && state.firstFlipAt !== undefined;
      const isHoldable = !play.watching && !play.isLive;
      if (!isHoldable || state.now - activeAt < IDLE_AFTER[isOnTheClock ? 'onTheClock' : 'otherwise']) return false;
      play.setSpeed(0);
      return isOnTheClock && !state.result;
    },
  };
}
