import { clamp, type Action, type Simulation } from '@sundown/core';
import type { ShowdownEvent } from './events.ts';
import type { Result } from './result.ts';
import type { Showdown, System } from './showdown.ts';

export interface ShowdownSimulation<State extends Showdown> extends Simulation<ShowdownEvent, Result> {
  /** For views to read. */
  readonly state: State;
}

const isWellFormed = ({ at, player, type, value }: Action) => [at, player, type, value].every(Number.isInteger);

/**
 * Runs the systems once for each action, at that action's own time, and once more at the end of the step. So what
 * happens first is judged first, also inside a step.
 */
export function simulate<State extends Showdown>(
  state: State,
  systems: readonly System<State>[],
): ShowdownSimulation<State> {
  function run(action?: Action) {
    state.action = action;
    for (const system of systems) if (!state.result) system(state);
  }

  return {
    state,
    step(actions, time) {
      if (state.events.length > 0) state.events = [];
      state.stepEnd = time;
      // Only a forged log holds an action from the future.
      for (const action of actions) if (isWellFormed(action)) run({ ...action, at: clamp(action.at, 0, time) });
      run();
      return state.events;
    },
    result: () => state.result,
  };
}
