import { createSession, type Simulation } from '@sundown/core';
import { STEP, type Rules } from '../games/contract.ts';
import type { Feed } from './feed.ts';
import { sessionFeed } from './session-feed.ts';

/** Attract mode. Nothing from outside reaches the rules, not even a pause, so the result depends on the seed alone. */
export function createAutopilotFeed(simulation: Simulation, decide: ReturnType<Rules['autopilot']>): Feed {
  const piloted: Simulation = {
    step: (_, time) =>
      simulation.step(
        decide(time).map((command) => ({ ...command, step: time / STEP - 1 })),
        time,
      ),
    result: () => simulation.result(),
  };
  return sessionFeed(simulation, createSession(piloted, { step: STEP }));
}
