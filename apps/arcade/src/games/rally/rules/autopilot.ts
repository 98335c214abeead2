import { createRandom, type Action } from '@sundown/core';
import type { Track } from '../tracks/track.ts';
import type { RallyGame } from './game-state.ts';
import { createPilot, nextControls } from './pilot/pilot.ts';
import type { Pilot } from './world/components.ts';
import { CONTROLS, ActionType, unpackControl } from './world/controls.ts';
import { TIME_LIMITS } from './world/lengths.ts';
import { isPersonsKart, isPiloted } from './world/readouts.ts';
import { SKILLS } from './world/tuning.ts';

/** Drives every person's kart from outside the rules, by actions: like a top rival, but at the field's pace, to make a race of it. */
export function autopilot({ race, state }: RallyGame, seed: number) {
  const people = race.karts().filter((kart) => isPersonsKart(race, kart));
  const rivals = race.seats.find(({ computer }) => computer)?.computer;
  const pace = rivals ? SKILLS[rivals].pace : 1;
  let pilots: Pilot[] = [];
  let pilotsTrack: Track | undefined;

  function drive(kart: number, pilot: Pilot) {
    const controls = isPiloted(race, kart) ? undefined : nextControls(race, kart, pilot);
    if (controls === undefined) return [];
    // After a cup's race the controls are still where they were at the line, so compare with them.
    const changed = CONTROLS.filter((control) => unpackControl(controls, control) !== race.Input[kart].held[control]);
    return changed.map((control) => ({ type: ActionType[control], value: unpackControl(controls, control) }));
  }

  function goOn() {
    const isDue = race.state.time - state.standingsSince >= TIME_LIMITS.unattendedStandings;
    return isDue ? [{ type: ActionType.goOn, value: 1 }] : [];
  }

  return (time: number): Omit<Action, 'step'>[] => {
    if (pilotsTrack !== race.track) {
      const randomFor = (kart: number) => createRandom(seed, `autopilot ${state.races.length} ${kart}`);
      pilots = people.map((kart) => createPilot('hard', pace, randomFor(kart)));
      pilotsTrack = race.track;
    }
    return people.flatMap((kart, index) => {
      const commands = state.phase === 'standings' ? goOn() : drive(kart, pilots[index]);
      return commands.map((command) => ({ player: race.Kart.seat[kart], ...command, at: time - 1 }));
    });
  };
}
