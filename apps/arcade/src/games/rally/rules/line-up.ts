import { addComponents, addEntity } from 'bitecs';
import { spotAt } from '../tracks/course.ts';
import { locate } from '../tracks/locate.ts';
import type { Track } from '../tracks/track.ts';
import type { Input, Skill } from './components.ts';
import { createInput } from './input.ts';
import { placeKart } from './kart.ts';
import { seatPilot } from './pilot/pilot.ts';
import { setPose } from './pose.ts';
import { createEmptyRace, type Race } from './race.ts';
import type { Entrant } from './roster.ts';
import { DRIFT, SPIN, SPUR_COOLDOWN } from './tuning.ts';
import type { Switches } from './versions.ts';

interface LineUp {
  track: Track;
  seed: number;
  roster: readonly Entrant[];
  /** The same entrants, pole first. */
  grid: readonly Entrant[];
  /** Each player's hands, which outlast a race. */
  seats: readonly Input[];
  skill: Skill;
  isTrial: boolean;
  switches: Switches;
}

function addKart(race: Race, entrant: Entrant, { grid, seats, skill }: LineUp) {
  const { Pose, LastPose, Ground, Entrant, Input, Motion, Drift, Boost, Slipstream, Pocket, Progress } = race;
  const kart = addEntity(race.world);
  const parts = [Pose, LastPose, Ground, Entrant, Input, Motion, Drift, Boost, Slipstream, Pocket, Progress];
  addComponents(race.world, kart, parts);
  race.karts.push(kart);

  const start = race.track.grid[grid.indexOf(entrant)];
  const travelled = start.distance - race.track.length;
  Entrant[kart] = entrant;
  Input[kart] = entrant.player === null ? createInput() : seats[entrant.player];
  Boost[kart] = { source: undefined, onPlate: false };
  Slipstream[kart] = { depth: 0 };
  Pocket[kart] = { item: undefined, rolling: false };
  Progress[kart] = { travelled, milestone: travelled, warning: undefined, rescuing: false, status: 'racing' };
  placeKart(race, kart, start, start.distance);
  if (entrant.player === null) seatPilot(race, kart, skill);

  race.board.add(kart, entrant);
  race.spurs.add(kart, { duration: SPUR_COOLDOWN, empty: true });
  race.kicks.add(kart, { duration: DRIFT.kickEvery, charges: DRIFT.kicksInHand });
  race.stuns.add(kart, { duration: SPIN.duration, shortest: SPIN.shortest });
}

function addCrates(race: Race) {
  const { track, Pose, Ground, Crate } = race;
  for (const { distance, offset } of track.crates) {
    const crate = addEntity(race.world);
    const spot = spotAt(track, distance, offset);
    addComponents(race.world, crate, [Pose, Ground, Crate]);
    race.crates.push(crate);
    setPose(Pose, crate, spot);
    Ground[crate] = locate(track, spot.x, spot.z, distance);
    Crate[crate] = { whole: true };
  }
}

/** A race with its karts on the grid, at the start of the count-in. */
export function lineUp(plan: LineUp): Race {
  const race = createEmptyRace(plan.track, plan.seed, plan.isTrial, plan.switches);
  for (const entrant of plan.roster) addKart(race, entrant, plan);
  if (!plan.isTrial) addCrates(race);
  return race;
}
