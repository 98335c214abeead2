import { createRandom, createSnapshots } from '@sundown/core';
import { addComponent, addComponents, addEntity } from 'bitecs';
import { spotAt } from '../tracks/course.ts';
import { locate } from '../tracks/locate.ts';
import type { Track } from '../tracks/track.ts';
import type { RallyGame } from './game-state.ts';
import { placeKart } from './mechanics/kart.ts';
import { addPilot } from './pilot/pilot.ts';
import { cupStandings } from './results/cup.ts';
import { seatOf } from './world/entrants.ts';
import { createInput } from './world/input.ts';
import { setPose } from './world/pose.ts';
import { courseOf, createRaceState, type RaceWorld } from './world/race-world.ts';
import { DRIFT, SPUR_COOLDOWN, SPIN } from './world/tuning.ts';

function addKart(race: RaceWorld, seat: number, gridPlace: number) {
  const { world, Kart, Racing, Pose, LastPose, Ground, Input, Motion, Drift, Boost, Slipstream, ItemSlot, Travel } =
    race;
  const kart = addEntity(world);
  addComponents(world, kart, [
    Kart,
    Racing,
    Pose,
    LastPose,
    Ground,
    Input,
    Motion,
    Drift,
    Boost,
    Slipstream,
    ItemSlot,
    Travel,
  ]);

  const start = race.track.grid[gridPlace];
  const travelled = start.distance - race.track.length;
  Kart.seat[kart] = seat;
  Input[kart] = createInput();
  Boost[kart] = { source: undefined, onPlate: false };
  Slipstream.depth[kart] = 0;
  ItemSlot[kart] = { item: undefined };
  Travel[kart] = { travelled, milestone: travelled, warning: undefined };
  placeKart(race, kart, start, start.distance);
  const { computer } = race.seats[seat];
  if (computer) addPilot(race, kart, computer);
  else addComponent(world, kart, race.Person);

  race.timing.add(kart);
  race.spurs.add(kart, { duration: SPUR_COOLDOWN, empty: true });
  race.kicks.add(kart, { duration: DRIFT.kickEvery, charges: DRIFT.kicksInHand });
  race.stuns.add(kart, { duration: SPIN.duration, shortest: SPIN.shortest });
}

function addCrates({ world, track, Pose, Crate }: RaceWorld) {
  for (const { distance, offset } of track.crates) {
    const crate = addEntity(world);
    const spot = spotAt(track, distance, offset);
    addComponents(world, crate, [Pose, Crate]);
    setPose(Pose, crate, spot);
    ({ distance: Crate.distance[crate], offset: Crate.offset[crate] } = locate(track, spot.x, spot.z, distance));
  }
}

/** Fills an empty world. `grid` holds the seats that race, pole first. */
export function lineUp(race: RaceWorld, grid: readonly number[]) {
  for (const seat of race.seats.keys()) if (grid.includes(seat)) addKart(race, seat, grid.indexOf(seat));
  if (!race.isTrial) addCrates(race);
}

/** People start at the back: in the order of their seats, or by lot. */
function firstGrid({ seats, seed }: RaceWorld, isByLot: boolean): number[] {
  const all = [...seats.keys()];
  const random = createRandom(seed, 'grid');
  const rivals = random.shuffle(all.filter((seat) => seats[seat].computer));
  const people = all.filter((seat) => !seats[seat].computer);
  return [...rivals, ...(isByLot ? random.shuffle(people) : people)];
}

/** The seats of the next race or heat, pole first. Whoever leads a cup starts at the back. */
export function nextGrid({ race, state: { races, heats }, draws }: RallyGame, isByLot: boolean): number[] {
  const { seats, entrants } = race;
  const byPoints = () => cupStandings(entrants, races).map((row) => seatOf(seats, row));
  const order = races.length > 0 ? byPoints().reverse() : firstGrid(race, isByLot);
  const draw = draws[races.length];
  if (draw.length === 1) return order;
  // A rival starts last, so that the people of every heat have as far to drive.
  const heat = order.filter((seat) => draw[heats.length].includes(seat));
  return [...heat.filter((seat) => !seats[seat].computer), ...heat.filter((seat) => seats[seat].computer)];
}

/** Call it on an empty world. It returns a function that empties the world again, ids and tools too, for another track. */
export function prepareTrackChange(race: RaceWorld) {
  const snapshots = createSnapshots(race.world, { components: race.components });
  const empty = snapshots.take();
  return (track: Track) => {
    snapshots.restore(empty);
    race.track = track;
    race.timing.reset(courseOf(track));
    Object.assign(race.state, createRaceState(track, race.seed));
  };
}
