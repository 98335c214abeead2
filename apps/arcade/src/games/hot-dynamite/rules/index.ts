import { PAUSE } from '@sundown/core';
import { createLatePressLoop, type Stop } from '../../common/late-presses.ts';
import { partyNight } from '../../common/party/night.ts';
import { auditSuspects, isForged, PRESS } from '../../common/party/party.ts';
import { createSimulation } from '../../common/simulation.ts';
import type { Options, Rules, Setup } from '../../contract.ts';
import { createPilot } from './bot.ts';
import { createCamp, isOver, playersOf, standingOf, type Camp } from './camp.ts';
import { resultOf } from './result.ts';
import { callTime } from './systems/call-time.ts';
import { catchStick } from './systems/catch-stick.ts';
import { explodeStick } from './systems/explode-stick.ts';
import { fumbleStick } from './systems/fumble-stick.ts';
import { lightStick } from './systems/light-stick.ts';
import { handOver, playComputers } from './systems/play-computers.ts';
import { replayThrow } from './systems/replay-throw.ts';
import { stokeFire } from './systems/stoke-fire.ts';
import { throwStick } from './systems/throw-stick.ts';
import { SKILLS, TIME_LIMIT } from './tuning.ts';

export type HotDynamite = ReturnType<typeof start>;

/** Only the moment of a press counts, never a release, so a pause that lets go of the buttons changes nothing. */
function press(camp: Camp, player: number, at: number) {
  if (at >= TIME_LIMIT) return;
  throwStick(camp, player, at);
  catchStick(camp, player, at);
  stokeFire(camp, player, at);
}

function runSystems(camp: Camp, { action, at }: Stop) {
  if (isOver(camp)) return;
  lightStick(camp);
  playComputers(camp, press);
  if (action && isForged(action)) camp.state.suspects.add(action.player);
  if (action) handOver(camp, action, at);
  if (action?.type === PAUSE) replayThrow(camp, at);
  if (action?.type === PRESS && action.value > 0) press(camp, playersOf(camp)[action.player], at);
  fumbleStick(camp);
  explodeStick(camp);
  callTime(camp);
}

function start(setup: Setup) {
  const camp = createCamp(setup);
  const { world, components, state } = camp;
  // Each seat has its own delay, so no press proves that another's is not on its way.
  const advance = createLatePressLoop(state.clock, { run: (stop) => runSystems(camp, stop), settles: () => false });
  const simulation = createSimulation(setup, {
    world,
    components,
    state,
    result: () => (isOver(camp) ? resultOf(camp) : undefined),
    step(actions, time) {
      advance(actions, time);
      return camp.events.splice(0);
    },
  });
  return { ...simulation, camp };
}

export const rules: Rules<Options, HotDynamite> = {
  start,
  night: partyNight(45, ['catches', 'knockouts', 'fumbles']),
  autopilot: ({ camp }, seed) =>
    createPilot(
      camp,
      seed,
      camp.seats.map(({ computer }) => (computer ? undefined : SKILLS.hard)),
    ),
  audit: ({ camp }, seat) => auditSuspects(camp.state.suspects, seat),
  progress: ({ camp }) => ({
    id: 'progress',
    values: { stick: Math.max(camp.state.sticks, 1), standing: standingOf(camp).length },
  }),
};
