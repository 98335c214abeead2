import { createRandom, type Action } from '@sundown/core';
import type { RallyGame } from './game-state.ts';
import { createPilot, nextControls } from './pilot/pilot.ts';
import type { Pilot } from './world/components.ts';
import { CONTROLS, ActionType, unpackControl } from './world/controls.ts';
import { TIME_LIMITS } from './world/lengths.ts';
import { findKart, isPiloted } from './world/readouts.ts';
import { SKILLS } from './world/tuning.ts';

/** Drives every person's kart from outside the rules, by actions: like a top rival, but at the field's pace, to make a race of it. */
export function autopilot({ race, state, draws }: RallyGame, seed: number) {
  const people = [...race.seats.keys()].filter((seat) => !race.seats[seat].computer);
  const rivals = race.seats.find(({ computer }) => computer)?.computer;
  const pace = rivals ? SKILLS[rivals].pace : 1;
  let pilots = new Map<number, Pilot>();
  let pilotsRound = 0;

  /** Each race and heat has new ones. */
  function pilotOf(kart: number): Pilot {
    const round = state.races.length * draws[0].length + state.heats.length;
    if (round !== pilotsRound) [pilots, pilotsRound] = [new Map(), round];
    if (!pilots.has(kart))
      pilots.set(kart, createPilot('hard', pace, createRandom(seed, `autopilot ${round} ${kart}`)));
    return pilots.get(kart)!;
  }

  function drive(kart: number | undefined) {
    if (kart === undefined || isPiloted(race, kart)) return [];
    const controls = nextControls(race, kart, pilotOf(kart));
    if (controls === undefined) return [];
    // After a cup's race the controls are still where they were at the line, so compare with them.
    const changed = CONTROLS.filter((control) => unpackControl(controls, control) !== race.Input[kart].held[control]);
    return changed.map((control) => ({ type: ActionType[control], value: unpackControl(controls, control) }));
  }

  function goOn(seat: number) {
    const isDue = !state.isReady[seat] && state.phaseTime >= TIME_LIMITS.unattendedStandings;
    return isDue ? [{ type: ActionType.goOn, value: 1 }] : [];
  }

  return (time: number): Omit<Action, 'step'>[] =>
    people.flatMap((player) => {
      const commands = state.phase === 'racing' ? drive(findKart(race, player)) : goOn(player);
      return commands.map((command) => ({ player, ...command, at: time - 1 }));
    });
}
