import type { Action, Simulation } from '@sundown/core';
import { STEP, type Rules } from '../../games/contract.ts';

/** Lets nothing from outside reach the rules, not even a pause, so that watching can't change the result. */
function piloted(simulation: Simulation, decide: (step: number, time: number) => readonly Action[]): Simulation {
  return {
    step: (_, time) => simulation.step(decide(time / STEP - 1, time), time),
    result: () => simulation.result(),
  };
}

export function underAutopilot(simulation: Simulation, rules: Rules, seed: number): Simulation {
  const decide = rules.autopilot(simulation, seed);
  return piloted(simulation, (step, time) => decide(time).map((command) => ({ ...command, step })));
}

export function underLog(simulation: Simulation, actions: readonly Action[]): Simulation {
  let next = 0;
  return piloted(simulation, (step) => {
    const first = next;
    while (actions[next]?.step === step) next++;
    return actions.slice(first, next);
  });
}
