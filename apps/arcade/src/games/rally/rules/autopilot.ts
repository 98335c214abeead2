import { createRandom, type Action } from '@sundown/core';
import type { Pilot } from './components.ts';
import { Act, CONTROLS } from './controls.ts';
import { createPilot, nextControls } from './pilot/pilot.ts';
import type { Race } from './race.ts';
import type { Rally } from './rally.ts';
import { SKILLS } from './tuning.ts';

/** Long enough to read a cup's standings. */
const STANDINGS_TIME = 5000; // ms

/** Drives every person's kart from outside the rules, by actions: like a top rival, but at the field's pace, to make a race of it. */
export function autopilot(rally: Rally, seed: number) {
  let race: Race | undefined;
  let pilots: Pilot[] = [];
  let goOnAt = Infinity;

  function drive(current: Race, pilot: Pilot, player: number, at: number) {
    const kart = current.karts[player];
    const controls = current.Progress[kart].status === 'racing' && nextControls(current, kart, pilot);
    if (!controls) return [];
    // After a cup's race the hands are still where they were at the line, so compare with them.
    const changed = CONTROLS.filter((control) => controls[control] !== current.Input[kart].held[control]);
    return changed.map((control) => ({ player, type: Act[control], value: controls[control], at }));
  }

  return (time: number): Omit<Action, 'step'>[] => {
    const at = time - 1;
    if (rally.phase === 'standings') {
      goOnAt = Math.min(goOnAt, time + STANDINGS_TIME);
      return time >= goOnAt ? [{ player: 0, type: Act.goOn, value: 1, at }] : [];
    }
    const current = rally.race;
    if (race !== current) {
      const people = current.karts.filter((kart) => current.Entrant[kart].player !== null);
      const rival = current.karts.find((kart) => !people.includes(kart));
      const skill = { ...SKILLS.hard, pace: rival === undefined ? 1 : current.Pilot[rival]!.skill.pace };
      pilots = people.map((kart) => createPilot(skill, createRandom(seed, `autopilot ${rally.races.length} ${kart}`)));
      [race, goOnAt] = [current, Infinity];
    }
    return pilots.flatMap((pilot, player) => drive(current, pilot, player, at));
  };
}
