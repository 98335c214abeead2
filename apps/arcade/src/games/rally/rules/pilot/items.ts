import { comingFork } from '../../tracks/forks.ts';
import { isBeforeGorge, nearestKart } from '../mechanics/kart.ts';
import { lassoTarget } from '../mechanics/lasso.ts';
import type { Pilot } from '../world/components.ts';
import { type Controls, unpackControl } from '../world/controls.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { fuseLeft, spurFill, stickHeldBy, isRacing, isItemRolling } from '../world/readouts.ts';
import { DYNAMITE, SLOW_SURFACES } from '../world/tuning.ts';
import { skillOf } from './skill.ts';

/** A boost is for where the road asks for less turn than this. */
const STRAIGHT = 0.45; // rad/s
/** It means to let go of a stick with this much fuse to spare after the flight; the less flair, the more it adds. */
const COOKED = 120; // ms
const TIMID = 1500; // ms
/** It keeps its boosts for a fork of sand that is less than this far off. */
const SAVING_RANGE = 300; // m
/** A Greenhorn lights no dynamite this far before a gorge, where a spin-out would mean a fall. */
const MERCY_RANGE = 170; // m
/** The chance, at each thought, that a pilot of full flair uses an item that has a use. */
const EAGERNESS = 0.04;

const lastDecided = ({ pending }: Pilot, control: keyof Controls) => unpackControl(pending.at(-1) ?? 0, control) > 0;

/** A boost is for a straight or for slow ground, and is kept when a fork of sand is coming. */
function wantsBoost(race: RaceWorld, kart: number, pilot: Pilot, turn: number): boolean {
  const { distance, surface } = race.Ground[kart];
  const fork = comingFork(race.track.forks, distance);
  const toSand = fork?.risk === 'sand' ? fork.start.distance - distance : Infinity;
  const isSaving = pilot.cutting || (toSand > 0 && toSand < SAVING_RANGE * skillOf(pilot).flair);
  if (race.Boost[kart].source || pilot.speedLimit < Infinity || pilot.dodge !== undefined) return false;
  return surface in SLOW_SURFACES || (Math.abs(turn) < STRAIGHT && !isSaving);
}

function hasUse(race: RaceWorld, kart: number, pilot: Pilot, turn: number): boolean {
  const { item } = race.ItemSlot[kart];
  const isNear = (direction: number) => nearestKart(race, kart, direction, DYNAMITE.range / 2) !== undefined;
  if (item === 'lasso') return lassoTarget(race, kart) !== undefined;
  if (item === 'dynamite' && pilot.level === 'easy' && isBeforeGorge(race, kart, MERCY_RANGE)) return false;
  if (item !== 'chili') return isNear(1) || isNear(-1);
  return wantsBoost(race, kart, pilot, turn);
}

export function wantsItemHeld(race: RaceWorld, kart: number, pilot: Pilot, turn: number): boolean {
  const skill = skillOf(pilot);
  if (!isRacing(race, kart)) return false;
  const wasHeld = lastDecided(pilot, 'item');
  const stick = stickHeldBy(race, kart);
  if (stick !== undefined && race.Stick[stick].sender !== undefined) return !wasHeld;
  if (stick !== undefined) {
    return wasHeld && fuseLeft(race, stick) > skill.reaction + DYNAMITE.flight + COOKED + TIMID * (1 - skill.flair);
  }
  const { item } = race.ItemSlot[kart];
  if (!item || isItemRolling(race, kart)) return false;
  // A press takes a reaction time to arrive, and must not be let go before then.
  if (wasHeld) return !race.Input[kart].held.item;
  if (item === 'chili' && pilot.cutting) return wantsBoost(race, kart, pilot, turn);
  return pilot.random.chance(EAGERNESS * skill.flair) && hasUse(race, kart, pilot, turn);
}

export function wantsSpur(race: RaceWorld, kart: number, pilot: Pilot, turn: number): boolean {
  const isReady = spurFill(race, kart) === 1 && !lastDecided(pilot, 'spur');
  const prefersChili = pilot.cutting && race.ItemSlot[kart].item === 'chili';
  return isReady && (pilot.daring || pilot.cutting) && !prefersChili && wantsBoost(race, kart, pilot, turn);
}
