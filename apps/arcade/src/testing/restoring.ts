// Stops a run half-way and goes on from its bytes. It needs no Node, so that browsers can run it too.
import { createSession } from '@sundown/core';
import { asStored, findGame, STEP, withRules } from '../headless.ts';

const startOf = async (run) => asStored(await withRules(findGame(run.game)), run).start(run.options, run.seed);

/** The game after `steps` of a run: its bytes, as a list that JSON can carry, and its hash. */
export async function stateAt(run, steps) {
  const simulation = await startOf(run);
  createSession(simulation, { step: STEP, actions: run.actions }).skipTo(steps);
  const { take, encode, hash } = simulation.snapshots;
  return { bytes: [...encode(take())], hash: hash(take()) };
}

/** Puts those bytes into a new game, and plays the rest of the run. */
export async function finishFrom(run, steps, bytes) {
  const simulation = await startOf(run);
  simulation.snapshots.restore(simulation.snapshots.decode(Uint8Array.from(bytes)));
  const session = createSession(simulation, { step: STEP, actions: run.actions, from: steps });
  session.skipTo(run.steps);
  return session.result;
}
