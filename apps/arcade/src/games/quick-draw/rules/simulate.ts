import { SHOWN, STALL, type Action } from '@sundown/core';
import { createLatePressLoop } from '../../common/late-presses.ts';
import { createSimulation } from '../../common/simulation.ts';
import type { Setup } from '../../contract.ts';
import type { Base, Step, System } from './base/base.ts';
import type { Bot } from './bot/bot.ts';

interface Mode<State> {
  state: State;
  systems: readonly System<State>[];
  /** Its own components and records, beside those of every mode. */
  components: Record<string, object>;
  records?: { bot: Bot };
  /** Whether a press from another seat than the action's could still change anything. */
  awaitsOthers?(action: Action): boolean;
  /** Wraps the step, to add a computer's presses. */
  around?(step: Step): Step;
}

/** Runs a mode's systems once for each action, at that action's own time, and once more at the end of the step. */
export function simulate<State extends Base>(setup: Setup, mode: Mode<State>) {
  const { state, systems } = mode;
  const { world, Player, Reports, Computer, Cue, clock, random, frames, flow, stop } = state;
  const loop = createLatePressLoop(clock, {
    settles: (action) => action.type !== SHOWN && action.type !== STALL && !mode.awaitsOthers?.(action),
    run({ at, action, elapsed, settling }) {
      stop.action = action && { ...action, at };
      stop.elapsed = elapsed;
      stop.settling = settling;
      for (const system of systems) if (!flow.result) system(state);
    },
  });
  const step = mode.around?.(loop) ?? loop;

  const simulation = createSimulation(setup, {
    world,
    components: { Player, Reports, Computer, Cue, ...mode.components },
    state: { clock, random, frames, flow, ...mode.records },
    step(actions, time) {
      if (state.events.length > 0) state.events = [];
      stop.stepEnd = time;
      if (!flow.result) step(actions, time);
      return state.events;
    },
    result: () => flow.result,
  });
  /** `state` is for views to read. */
  return { ...simulation, state, bot: mode.records?.bot };
}

export type ModeSimulation<State extends Base> = ReturnType<typeof simulate<State>>;
