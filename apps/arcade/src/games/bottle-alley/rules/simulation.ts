import { PAUSE, type Action } from '@sundown/core';
import { isForged, PRESS, rank, type PartyOptions } from '../../common/party/party.ts';
import { levelIn } from '../../common/seating.ts';
import { createSimulation } from '../../common/simulation.ts';
import { FULL_PRESS, HAND_OVER, type Setup } from '../../contract.ts';
import { createComputer, wantsToFire, type Computer } from './computer.ts';
import { fireGuns, moveTrigger } from './fire-guns.ts';
import { createGallery, type Gallery } from './gallery.ts';
import { openRound, putShowdownOff, runRounds } from './run-rounds.ts';
import { clearFallen, tossTargets } from './toss-targets.ts';
import { SKILLS } from './tuning.ts';

const SYSTEMS = [fireGuns, clearFallen, tossTargets, runRounds];

/** The press or release that a computer makes now, if any. */
export function pressesOf(gallery: Gallery, computer: Computer) {
  const fires = wantsToFire(gallery, computer);
  if (fires === gallery.Trigger.isDown[gallery.guns[computer.seat]]) return [];
  return [{ type: PRESS, value: fires ? FULL_PRESS : 0 }];
}

function takeAction(gallery: Gallery, action: Action, time: number) {
  const { player, type, value, at } = action;
  if (isForged(action)) gallery.state.suspects.add(player);
  if (type === PAUSE) putShowdownOff(gallery);
  if (type === PRESS || type === HAND_OVER)
    moveTrigger(gallery, player, type === PRESS && value > 0, Math.min(at, time));
}

export function startBottleAlley(setup: Setup<PartyOptions>) {
  const gallery = createGallery(setup);
  const { world, components, state, events } = gallery;
  const computers = setup.seats.map((seat, index) => createComputer(SKILLS[levelIn(seat)], setup.seed, index));
  openRound(gallery, 0);
  const simulation = createSimulation(setup, {
    world,
    components,
    state: { state, computers },
    computer: (seat) => pressesOf(gallery, computers[seat]),
    result: () => (state.isOver ? rank(state.tallies, (one, other) => other.score - one.score) : undefined),
    step(actions, time) {
      if (state.isOver) return [];
      for (const action of actions) takeAction(gallery, action, time);
      state.now = time;
      for (const system of SYSTEMS) system(gallery);
      return events.splice(0);
    },
  });
  return { ...simulation, gallery, seats: setup.seats };
}

export type BottleAlley = ReturnType<typeof startBottleAlley>;
