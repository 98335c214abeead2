import { createSession, type Rules, type Run, type Simulation } from '@sundown/core';
import { STEP, type Options } from '../games/game.ts';

/** Of a six-kart race, about a frame's work. */
const STEPS_AT_ONCE = 2000;

export interface Watcher {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(this: void, share: number): void;
}

const letOthersRun = () => new Promise((resolve) => setTimeout(resolve));

/** A game that does nothing for `steps` steps, and then has this result. */
function endingAs(steps: number, result: unknown): Simulation {
  let taken = 0;
  return {
    step() {
      taken++;
      return [];
    },
    result: () => (taken < steps ? undefined : result),
  };
}

/**
 * The core's `verify` replays in one go, which for a long race would freeze the page for seconds. This plays the run
 * beforehand, a slice at a time, and gives back rules that only repeat how it ended, or what it threw.
 */
export async function rehearse(
  rules: Rules<Options>,
  run: Run<Options>,
  { signal, onProgress }: Watcher,
): Promise<Rules<Options>> {
  if (run.rulesVersion !== rules.rulesVersion) return rules;
  try {
    const session = createSession(rules.start(run.options, run.seed), { step: STEP, actions: run.actions });
    while (session.steps < run.steps && session.result === undefined) {
      await letOthersRun();
      signal?.throwIfAborted();
      session.skipTo(Math.min(session.steps + STEPS_AT_ONCE, run.steps));
      onProgress?.(session.steps / run.steps);
    }
    return { ...rules, start: () => endingAs(session.steps, session.result) };
  } catch (error) {
    signal?.throwIfAborted();
    return {
      ...rules,
      start() {
        throw error;
      },
    };
  }
}
