import { createAuthority, createPredictingSession, createRandom } from '@sundown/core';
import { CHARACTERS, STEP } from '../../contract.ts';
import { keyboardFor, optionsFor } from './drive.ts';
import { createGoodDriver } from './drivers.ts';
import { rally } from './game.ts';

export const FRAME = 16;

/**
 * A race of keyboard drivers in made-up time. The first seat's page has a round trip of `ping`, give or take `jitter`.
 * The others press at the server, which is when their own pages' presses would arrive.
 */
export function delayedRace({ people, ping, jitter = 0 }) {
  const random = createRandom(1, 'link');
  const seats = CHARACTERS.slice(0, people).map((character) => ({ character, isOnline: true }));
  const [served, simulation] = [0, 1].map(() => rally.start(optionsFor(), 1, { seats }));
  const authority = createAuthority(served, { step: STEP });
  const wires = [];
  let now = 0;

  function wire(deliver) {
    const queue = [];
    wires.push(() => {
      while (queue[0]?.due <= now) deliver(queue.shift().bytes);
    });
    return (bytes) => queue.push({ bytes, due: now + (ping + random.between(-jitter, jitter)) / 2 });
  }

  const step = simulation.step.bind(simulation);
  simulation.step = (actions, time) => {
    const events = step(actions, time);
    page.stepped?.(time);
    return events;
  };
  const session = createPredictingSession(
    simulation,
    wire((bytes) => connection.receive(bytes, now)),
  );
  const connection = authority.connect(
    [0],
    wire((bytes) => session.receive(bytes)),
  );
  const [look, ...others] = seats.map((_, seat) =>
    keyboardFor(seat ? served : simulation, (track) => createGoodDriver(track, { drifts: true }), seat),
  );
  const page = { simulation, session, look, events: [] };

  return {
    page,
    authority,
    now: () => now,
    /** Runs one frame of the page. The server runs, and the drivers look, in every second one. */
    frame() {
      now += FRAME;
      for (const flow of wires) flow();
      page.events = session.frame(now).fresh;
      if (now % (2 * FRAME) !== 0) return;
      for (const command of page.look?.() ?? []) session.send(command, now);
      for (const command of others.flatMap((other) => other())) authority.send(command);
      authority.frame(now);
    },
  };
}
