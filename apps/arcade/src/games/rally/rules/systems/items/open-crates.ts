import { lerp } from '@sundown/core';
import { STEP } from '../../../../contract.ts';
import { HEADROOM } from '../../../tracks/bridges.ts';
import { gapAlong } from '../../../tracks/course.ts';
import type { Track } from '../../../tracks/track.ts';
import type { ItemKind } from '../../world/components.ts';
import { apart } from '../../world/pose.ts';
import type { RaceWorld } from '../../world/race-world.ts';
import { isBroken } from '../../world/readouts.ts';
import { CRATE, ITEM_ODDS } from '../../world/tuning.ts';

const ITEMS = Object.keys(ITEM_ODDS) as ItemKind[];

function drawItem(race: RaceWorld, kart: number): ItemKind {
  const lateness = (race.timing.Racer.place[kart] - 1) / Math.max(race.karts().length - 1, 1);
  const odds = ITEMS.map((item) => lerp(ITEM_ODDS[item].first, ITEM_ODDS[item].last, lateness));
  let ticket = race.state.itemRandom.float() * odds.reduce((sum, share) => sum + share);
  return ITEMS.find((_, index) => (ticket -= odds[index]) < 0) ?? ITEMS[0];
}

function open(race: RaceWorld, kart: number, crate: number) {
  race.timers.crate.add(crate, { duration: CRATE.respawn });
  race.emit(kart, { type: 'crate', crate });
  if (race.ItemSlot[kart].item) return;
  race.ItemSlot[kart].item = drawItem(race, kart);
  race.timers.roll.add(kart, { duration: CRATE.roll });
}

function isAtCrates(track: Track, distance: number): boolean {
  for (const row of track.plan.crates) if (Math.abs(gapAlong(track, distance, row)) < 2 * CRATE.reach) return true;
  return false;
}

/** A broken crate fills an empty slot, with better things further back. */
export function openCrates(race: RaceWorld) {
  const { track, Pose } = race;
  race.timers.crate.update(STEP);
  for (const { entity } of race.timers.roll.update(STEP)) {
    race.emit(entity, { type: 'item-ready', item: race.ItemSlot[entity].item! });
  }
  for (const kart of race.kartsRacing()) {
    if (!isAtCrates(track, race.Ground[kart].distance)) continue;
    const isInReach = (crate: number) =>
      apart(Pose, kart, crate) < CRATE.reach && Math.abs(Pose.y[crate] - race.Ground[kart].height) < HEADROOM / 2;
    const crate = race.crates().find((each) => !isBroken(race, each) && isInReach(each));
    if (crate !== undefined) open(race, kart, crate);
  }
}
