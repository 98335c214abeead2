import { createSession, type Run, type Simulation } from '@sundown/core';
import { STEP } from '../games/contract.ts';
import type { Feed } from './feed.ts';
import { sessionFeed } from './session-feed.ts';

export function createRunFeed(simulation: Simulation, { actions }: Pick<Run, 'actions' | 'steps'>): Feed {
  const piloted: Simulation = {
    step: (_, time) =>
      simulation.step(
        actions.filter(({ step }) => step === time / STEP - 1),
        time,
      ),
    result: () => simulation.result(),
  };
  const session = createSession(piloted, { step: STEP });
  return Object.assign(sessionFeed(simulation, session), {
    seek: (time: number) => Boolean(session.skipTo(Math.floor(time / STEP))),
  });
}
