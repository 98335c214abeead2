import { createRandom } from '@sundown/core';
import { partyNight } from '../../common/party/night.ts';
import { auditSuspects } from '../../common/party/party.ts';
import { levelIn } from '../../common/seating.ts';
import { createSimulation } from '../../common/simulation.ts';
import { STEP, type Phrase, type Setup } from '../../contract.ts';
import { createMind, decide } from './computer.ts';
import { createHeist, tumblersOf, type Heist } from './heist.ts';
import { judge } from './judging.ts';
import { advanceClock, moveGuard, noteForgeries, readButtons, waitAfterPause } from './live-systems.ts';
import { resultOf } from './result.ts';
import { SKILLS, TUMBLERS } from './tuning.ts';

export type BankJob = ReturnType<typeof start>;

const SYSTEMS = [advanceClock, moveGuard, waitAfterPause, readButtons, noteForgeries, judge];

const sightOf = ({ state: { guard, now }, Button, robbers }: Heist, seat: number) => ({
  guard,
  now,
  isDown: Button.isDown[robbers[seat]] > 0,
});

export function start(setup: Setup) {
  const heist = createHeist(setup);
  const { world, components, state } = heist;
  const simulation = createSimulation(setup, {
    world,
    components,
    state,
    result: () => resultOf(heist),
    computer: (seat) => decide(state.minds[seat], SKILLS[levelIn(setup.seats[seat])], sightOf(heist, seat)),
    step(actions) {
      if (state.isOver) return [];
      for (const system of SYSTEMS) system(heist, actions);
      return heist.events.splice(0);
    },
  });
  return { ...simulation, heist };
}

export function autopilot({ heist, seating }: BankJob, seed: number) {
  const minds = heist.robbers.map((_, seat) => createMind(createRandom(seed, `autopilot ${seat}`)));
  return (time: number) =>
    minds.flatMap((mind, player) => {
      const commands = seating.isComputer[player] ? [] : decide(mind, SKILLS.hard, sightOf(heist, player));
      return commands.map((command) => ({ ...command, player, at: time - STEP }));
    });
}

export const night = partyNight(40, ['closeCalls', 'caught']);

export function progress({ heist }: BankJob): Phrase {
  const tumblers = Math.max(...heist.robbers.map((robber) => tumblersOf(heist, robber)));
  return { id: 'progress', values: { tumblers, all: TUMBLERS } };
}

export const audit = ({ heist }: BankJob, seat?: number) => auditSuspects(heist.state.suspects, seat);
