import { STEP } from '../../../../contract.ts';
import { gapAlong, isWithin, lineAt, spotAt } from '../../../tracks/course.ts';
import { wrap } from '../../../tracks/geometry.ts';
import type { Track } from '../../../tracks/track.ts';
import { isFalling, nextGateTravel, placeKart } from '../../mechanics/kart.ts';
import { wasPressed } from '../../world/input.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isBeingRescued } from '../../world/readouts.ts';
import { FALL, RESCUE } from '../../world/tuning.ts';

/** A kart is put down this far past a gate, to be clear of it. */
const GATE_CLEARANCE = 0.5; // m

/** A little way back, but not through a gate; or before the gate that was missed. From a fork, to its mouth. */
function rescuePoint(race: RaceWorld, kart: number): number {
  const { track } = race;
  const { travelled, warning } = race.Travel[kart];
  const { distance, fork } = race.Ground[kart];
  if (warning === 'missed-checkpoint') return nextGateTravel(race, kart) - RESCUE.setBack;
  const wanted = fork === undefined ? RESCUE.setBack : gapAlong(track, track.forks[fork].start.distance, distance);
  const sinceGate = Math.min(...track.gates.map((gate) => wrap(distance - gate.distance, track.length)));
  return travelled - Math.max(0, Math.min(wanted, sinceGate - GATE_CLEARANCE));
}

/** Nobody is put down in a gorge, nor left before one without the speed to try again. */
function pastGorge(track: Track, travelled: number): number {
  const distance = wrap(travelled, track.length);
  const gorge = track.gorges.find((each) => isWithin(each, distance, FALL.pastRim));
  return gorge ? travelled + gorge.to + FALL.pastRim - distance : travelled;
}

function rescue(race: RaceWorld, kart: number) {
  const { track } = race;
  const travelled = pastGorge(track, rescuePoint(race, kart));
  placeKart(race, kart, spotAt(track, travelled, lineAt(track, travelled)), travelled);
  Object.assign(race.Travel[kart], { travelled, milestone: travelled });
  race.timing.teleport(kart);
  if (race.recorders.has(kart)) race.recorders.teleport(kart);
  race.timers.rescue.add(kart, { duration: RESCUE.duration });
  race.timers.stuck.remove(kart);
  race.emit(kart, { type: 'rescue' });
}

/** Stuck is no headway, whatever the speed. A kart whose driver is not trying is only parked. */
function watchHeadway(race: RaceWorld, kart: number) {
  const travel = race.Travel[kart];
  const isTrying = race.Motion[kart].throttle > 0 || race.Input[kart].held.brake > 0;
  travel.milestone = Math.min(travel.milestone, travel.travelled);
  if (!isTrying || travel.travelled > travel.milestone + RESCUE.headway) {
    travel.milestone = travel.travelled;
    race.timers.stuck.remove(kart);
  } else if (!race.timers.stuck.has(kart)) {
    race.timers.stuck.add(kart, { duration: RESCUE.patience });
  }
}

export function rescueKarts(race: RaceWorld) {
  race.timers.rescue.update(STEP);
  for (const { entity } of race.timers.stuck.update(STEP)) rescue(race, entity);
  for (const kart of race.karts()) {
    if (isBeingRescued(race, kart)) continue;
    const hasFallen = isFalling(race, kart) && race.Pose.y[kart] < race.Ground[kart].height - FALL.depth;
    if (hasFallen || wasPressed(race.Input[kart], 'rescue')) rescue(race, kart);
    else watchHeadway(race, kart);
  }
}
