import type { Base, System } from './base.ts';
import type { Result } from './result.ts';

const MINUTE = 60_000;

/** In play time. Classic has no last wave, so it gets all the time that a run can hold. */
export const TIME_LIMITS = { classic: 120 * MINUTE, bounty: 15 * MINUTE, duel: 15 * MINUTE };

/** Ends the game as it stands when its time is up. */
export function endAtTimeLimit<State extends Base & Pick<Result, 'mode'>>(
  resultOf: (state: State) => Result,
): System<State> {
  return (state) => {
    if (state.switches.hasTimeLimit && state.clock.now >= TIME_LIMITS[state.mode]) {
      state.flow.result = { ...resultOf(state), outOfTime: true };
    }
  };
}
