import { lerp } from '@sundown/core';
import { STEP } from '../../../contract.ts';
import { gapAlong } from '../../tracks/course.ts';
import type { ItemKind } from '../components.ts';
import { apart } from '../pose.ts';
import type { Race } from '../race.ts';
import { CRATE, ITEM_ODDS } from '../tuning.ts';

const ITEMS = Object.keys(ITEM_ODDS) as ItemKind[];

function drawItem(race: Race, kart: number): ItemKind {
  const lateness = (race.board.Racer.place[kart] - 1) / (race.karts.length - 1);
  const odds = ITEMS.map((item) => lerp(ITEM_ODDS[item].first, ITEM_ODDS[item].last, lateness));
  let ticket = race.luck.float() * odds.reduce((sum, share) => sum + share);
  return ITEMS.find((_, index) => (ticket -= odds[index]) < 0) ?? ITEMS[0];
}

function open(race: Race, kart: number, crate: number) {
  race.Crate[crate].whole = false;
  race.timers.crate.add(crate, { duration: CRATE.respawn });
  race.emit(kart, { type: 'crate', crate });
  if (race.Pocket[kart].item) return;
  race.Pocket[kart] = { item: drawItem(race, kart), rolling: true };
  race.timers.roll.add(kart, { duration: CRATE.roll });
}

/** A broken crate fills an empty pocket, with better things further back. */
export function openCrates(race: Race) {
  const { track, Pose } = race;
  for (const { entity } of race.timers.crate.update(STEP)) race.Crate[entity].whole = true;
  for (const { entity } of race.timers.roll.update(STEP)) {
    race.Pocket[entity].rolling = false;
    race.emit(entity, { type: 'item-ready', item: race.Pocket[entity].item! });
  }
  for (const kart of race.karts) {
    const { distance } = race.Ground[kart];
    const isAtRow = track.plan.crates.some((row) => Math.abs(gapAlong(track, distance, row)) < 2 * CRATE.reach);
    if (!isAtRow || race.Progress[kart].status !== 'racing') continue;
    const crate = race.crates.find((each) => race.Crate[each].whole && apart(Pose, kart, each) < CRATE.reach);
    if (crate !== undefined) open(race, kart, crate);
  }
}
