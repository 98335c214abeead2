import { STEP } from '../../../contract.ts';
import { gapAlong, sliceIndex, spotAt } from '../../tracks/course.ts';
import { wrap } from '../../tracks/geometry.ts';
import { nextGateTravel, placeKart } from '../kart.ts';
import type { Race } from '../race.ts';
import { RESCUE } from '../tuning.ts';

/** A kart is put down this far past a gate, to be clear of it. */
const GATE_CLEARANCE = 0.5; // m

/** A little way back, but not through a gate; or before the gate that was missed. From the shortcut, to its mouth. */
function rescuePoint(race: Race, kart: number): number {
  const { track } = race;
  const { travelled, warning } = race.Progress[kart];
  const { distance, onShortcut } = race.Ground[kart];
  if (warning === 'missed-checkpoint') return nextGateTravel(race, kart) - RESCUE.setBack;
  const wanted = onShortcut ? gapAlong(track, track.shortcut!.start.distance, distance) : RESCUE.setBack;
  const sinceGate = Math.min(...track.gates.map((gate) => wrap(distance - gate.distance, track.length)));
  return travelled - Math.max(0, Math.min(wanted, sinceGate - GATE_CLEARANCE));
}

function rescue(race: Race, kart: number) {
  const { track } = race;
  const travelled = rescuePoint(race, kart);
  placeKart(race, kart, spotAt(track, travelled, track.racingLine[sliceIndex(track, travelled)]), travelled);
  Object.assign(race.Progress[kart], { travelled, milestone: travelled, rescuing: true });
  race.board.teleport(kart);
  if (race.recorders.has(kart)) race.recorders.teleport(kart);
  race.timers.rescue.add(kart, { duration: RESCUE.duration });
  race.timers.stuck.remove(kart);
  race.emit(kart, { type: 'rescue' });
}

/** Stuck is no headway, whatever the speed. A kart whose driver is not trying is only parked. */
function watchHeadway(race: Race, kart: number) {
  const progress = race.Progress[kart];
  const isTrying = race.Motion[kart].throttle > 0 || race.Input[kart].held.brake > 0;
  progress.milestone = Math.min(progress.milestone, progress.travelled);
  if (!isTrying || progress.travelled > progress.milestone + RESCUE.headway) {
    progress.milestone = progress.travelled;
    race.timers.stuck.remove(kart);
  } else if (!race.timers.stuck.has(kart)) {
    race.timers.stuck.add(kart, { duration: RESCUE.patience });
  }
}

export function rescueKarts(race: Race) {
  for (const { entity } of race.timers.rescue.update(STEP)) race.Progress[entity].rescuing = false;
  for (const { entity } of race.timers.stuck.update(STEP)) rescue(race, entity);
  for (const kart of race.karts) {
    if (race.Progress[kart].rescuing) continue;
    if (race.Input[kart].pressed.rescue) rescue(race, kart);
    else watchHeadway(race, kart);
  }
}
