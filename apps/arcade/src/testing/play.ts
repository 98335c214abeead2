import { createSession } from '@sundown/core';
import { STEP } from '../games/contract.ts';

export const RATES = [20, 30, 60, 144, 240];

/** No test game lasts this long, so reaching it means that one never ends. */
const GIVE_UP_AFTER = 30 * 60_000;

/** A screen's frame times. With `jitter`, each frame is up to 45% shorter or longer. */
function* frameTimes({ hz = 60, jitter = false }) {
  const start = 1234.567;
  for (let now = start, frame = 0; now < start + GIVE_UP_AFTER; frame++) {
    yield now;
    now += (1000 / hz) * (jitter ? 1 + 0.45 * Math.sin(frame * frame) : 1);
  }
  throw new Error('The game never ended');
}

function outcome(simulation, session, events) {
  return { simulation, events, result: simulation.result(), actions: session.actions, steps: session.steps };
}

/**
 * Plays as a browser would. After each frame, `player` gets `{ simulation, events, now, session, send }`.
 * `send(command, stamp)` may name a stamp to come; it arrives `late` ms after it. `session.send` is never late.
 */
export function playLive(game, options, seed, { player, late = 0, ...screen }) {
  const simulation = game.start(options, seed);
  const session = createSession(simulation, { step: STEP });
  const everything = [];
  let underWay = [];
  const send = (command, stamp) => underWay.push({ command, stamp });
  for (const now of frameTimes(screen)) {
    const arrived = underWay.filter(({ stamp }) => stamp + late <= now).sort((a, b) => a.stamp - b.stamp);
    underWay = underWay.filter(({ stamp }) => stamp + late > now);
    for (const { command, stamp } of arrived) session.send(command, stamp);
    const events = session.frame(now);
    everything.push(...events);
    if (simulation.result() !== undefined) break;
    player({ simulation, events, now, session, send });
  }
  return outcome(simulation, session, everything);
}

/** Plays a log back on a screen. `between(simulation)` runs after each frame, as a view would. */
export function replayAt(game, options, seed, actions, { between = (_simulation) => {}, ...screen } = {}) {
  const simulation = game.start(options, seed);
  const session = createSession(simulation, { step: STEP, actions });
  const events = [];
  for (const now of frameTimes(screen)) {
    events.push(...session.frame(now));
    if (simulation.result() !== undefined) break;
    between(simulation);
  }
  return outcome(simulation, session, events);
}

/** Plays to the end without frames. `pilot(simulation, seed)` is shaped like a game's autopilot, which is the default. */
export function autoplay(game, options, seed, pilot = (simulation) => game.autopilot(simulation, seed)) {
  const simulation = game.start(options, seed);
  const decide = pilot(simulation, seed);
  const log = { actions: [], steps: 0 };
  const events = [];
  for (; simulation.result() === undefined; log.steps++) {
    const time = (log.steps + 1) * STEP;
    if (time > GIVE_UP_AFTER) throw new Error('The game never ended');
    const actions = decide(time).map((command) => ({ ...command, step: log.steps }));
    log.actions.push(...actions);
    events.push(...simulation.step(actions, time));
  }
  return outcome(simulation, log, events);
}
