// Stops a run half-way and goes on from its bytes. It needs no Node, so that browsers can run it too.
import { createSession } from '@sundown/core';
import { asStored, findGame, STEP, withRules } from '../headless.ts';

const startOf = async (run) => asStored(await withRules(findGame(run.game)), run).start(run.options, run.seed);

/** The game after each of these rising numbers of steps: its bytes, as a list that JSON can carry, and its hash. */
export async function statesAt(run, stops) {
  const simulation = await startOf(run);
  const session = createSession(simulation, { step: STEP, actions: run.actions });
  const { take, encode, hash } = simulation.snapshots;
  return stops.map((steps) => {
    session.skipTo(steps);
    return { bytes: [...encode(take())], hash: hash(take()) };
  });
}

export const stateAt = async (run, steps) => (await statesAt(run, [steps]))[0];

/** Puts those bytes into a new game, and plays the rest of the run. */
export async function finishFrom(run, steps, bytes) {
  const simulation = await startOf(run);
  simulation.snapshots.restore(simulation.snapshots.decode(Uint8Array.from(bytes)));
  const session = createSession(simulation, { step: STEP, actions: run.actions, from: steps });
  session.skipTo(run.steps);
  return session.result;
}
