import { createRandom, createSnapshots } from '@sundown/core';
import { addComponent, addComponents, addEntity } from 'bitecs';
import { spotAt } from '../tracks/course.ts';
import { locate } from '../tracks/locate.ts';
import type { Track } from '../tracks/track.ts';
import { placeKart } from './mechanics/kart.ts';
import { addPilot } from './pilot/pilot.ts';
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

/** Fills an empty world. `grid` holds the seats, pole first. */
export function lineUp(race: RaceWorld, grid: readonly number[]) {
  for (const seat of race.seats.keys()) addKart(race, seat, grid.indexOf(seat));
  if (!race.isTrial) addCrates(race);
}

/** People start at the back. */
export function firstGrid({ seats, seed }: RaceWorld): number[] {
  const all = [...seats.keys()];
  const rivals = createRandom(seed, 'grid').shuffle(all.filter((seat) => seats[seat].computer));
  return [...rivals, ...all.filter((seat) => !seats[seat].computer)];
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
