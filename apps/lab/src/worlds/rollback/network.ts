import { createAuthority, createPredictingSession, decodeMessage, type Action, type Simulation } from '@sundown/core';
import { STEP, type Grab } from './rules.ts';

/** An authority, and pages that reach it over a slow link. */
export function createNetwork(game: Simulation<Grab>, lag: number) {
  // The screen that waits moves only when it is told to, so it is told of every step.
  const authority = createAuthority(game, { maxSilence: 0 });
  const inFlight: { due: number; deliver: () => void }[] = [];
  const later = (deliver: () => void) => {
    inFlight.push({ due: network.now + network.lag / 2, deliver });
  };
  function deliverDue() {
    while (inFlight[0]?.due <= network.now) inFlight.shift()!.deliver();
  }

  const network = {
    now: 0,
    /** There and back, in ms. */
    lag,
    tick() {
      network.now += STEP;
      deliverDue();
      authority.frame(network.now);
      deliverDue();
    },
    /** Rollback: a page that guesses, and mends its guesses. */
    join(player: number, copy: Simulation<Grab>, overhear?: (bytes: Uint8Array) => void) {
      const page = createPredictingSession(copy, (bytes) => {
        later(() => connection.receive(bytes, network.now));
      });
      const connection = authority.connect([player], (bytes) => {
        later(() => {
          page.receive(bytes);
          overhear?.(bytes);
        });
      });
      return page;
    },
  };
  return network;
}

/** Waiting: it hears the same messages, and runs only the steps that they confirm. */
export function createWaiter(copy: Simulation<Grab>, onGrab: (grab: Grab) => void) {
  let [steps, actions] = [0, [] as Action[]];
  return (bytes: Uint8Array) => {
    const message = decodeMessage(bytes);
    if (message.kind !== 'update') return;
    const announced = message.actions.map((action) => ({ ...action, step: message.steps + action.step }));
    actions = [...actions, ...announced].filter(({ step }) => step >= steps);
    for (; steps < message.steps; steps++) {
      const due = actions.filter(({ step }) => step === steps);
      copy.step(due, (steps + 1) * STEP).forEach(onGrab);
    }
  };
}
