import type { Simulation } from '@sundown/core';
import { STEP, type Game, type Options } from './game.ts';

/** Hands a game to its autopilot. Nothing from outside gets in, not even a pause, so the seed alone decides the result. */
export function underAutopilot<Sim extends Simulation>(
  game: Pick<Game<Options, Sim>, 'autopilot'>,
  simulation: Sim,
  seed: number,
): Simulation {
  const decide = game.autopilot(simulation, seed);
  return {
    step: (_, time) =>
      simulation.step(
        decide(time).map((command) => ({ ...command, step: time / STEP - 1 })),
        time,
      ),
    result: () => simulation.result(),
  };
}
