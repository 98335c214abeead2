import type { PairsPlay } from '../hud/display.ts';
import type { PairsEvent } from '../rules/events.ts';

/** Milliseconds without a press. The shorter outlasts all that can happen by itself, such as the peek's ring filling. */
const REST_AFTER = { onTheClock: 5 * 60_000, otherwise: 30_000 };

/** Holds play time while nobody is at the table, as a pause would, so that an evening away doesn't run into closing time. */
export function createRest(play: PairsPlay) {
  const { table } = play.simulation;
  let stirredAt = table.now;

  function stir() {
    stirredAt = table.now;
    play.setSpeed(1);
  }

  return {
    stir,
    /** Returns whether a clock that the player can see is being held. */
    update(events: readonly PairsEvent[]): boolean {
      if (events.some(({ type }) => type === 'flipped')) stir();
      const isOnTheClock = play.options.mode !== 'relaxed' && table.firstFlipAt !== undefined;
      if (play.watching || table.now - stirredAt < REST_AFTER[isOnTheClock ? 'onTheClock' : 'otherwise']) return false;
      play.setSpeed(0);
      return isOnTheClock && !table.result;
    },
  };
}
