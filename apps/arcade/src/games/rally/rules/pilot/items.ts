import type { Pilot } from '../components.ts';
import { nearestKart } from '../kart.ts';
import { lassoTarget } from '../lasso.ts';
import type { Race } from '../race.ts';
import { fuseLeft, spurFill, stickHeldBy } from '../readouts.ts';
import { DYNAMITE } from '../tuning.ts';

/** A boost is for where the road asks for less turn than this. */
const STRAIGHT = 0.45; // rad/s
/** It means to let go of a stick with this much fuse to spare after the flight; the less flair, the more it adds. */
const COOKED = 120; // ms
const TIMID = 1500; // ms
/** It keeps its boosts for a shortcut that is less than this far off. */
const SAVING_RANGE = 300; // m
/** The chance, at each thought, that a pilot of full flair uses an item that has a use. */
const EAGERNESS = 0.04;

/** A boost is for a straight or for sand, and is kept when the shortcut is coming. */
function wantsBoost(race: Race, kart: number, pilot: Pilot, turn: number): boolean {
  const { distance, surface } = race.Ground[kart];
  const toShortcut = (race.track.shortcut?.start.distance ?? -Infinity) - distance;
  const isSaving = pilot.cutting || (toShortcut > 0 && toShortcut < SAVING_RANGE * pilot.skill.flair);
  return !race.Boost[kart].source && (surface === 'sand' || (Math.abs(turn) < STRAIGHT && !isSaving));
}

function hasUse(race: Race, kart: number, pilot: Pilot, turn: number): boolean {
  const { item } = race.Pocket[kart];
  const isNear = (direction: number) => nearestKart(race, kart, direction, DYNAMITE.range / 2) !== undefined;
  if (item === 'lasso') return lassoTarget(race, kart) !== undefined;
  if (item !== 'chili') return isNear(1) || isNear(-1);
  return wantsBoost(race, kart, pilot, turn);
}

export function wantsItemHeld(race: Race, kart: number, pilot: Pilot, turn: number): boolean {
  const { skill, pending, random } = pilot;
  if (race.Progress[kart].status !== 'racing') return false;
  const wasHeld = Boolean(pending.at(-1)?.item);
  const stick = stickHeldBy(race, kart);
  if (stick !== undefined && race.Stick[stick].sender !== undefined) return !wasHeld;
  if (stick !== undefined) {
    return wasHeld && fuseLeft(race, stick) > skill.reaction + DYNAMITE.flight + COOKED + TIMID * (1 - skill.flair);
  }
  const { item, rolling } = race.Pocket[kart];
  if (!item || rolling) return false;
  // A press takes a reaction time to arrive, and must not be let go before then.
  if (wasHeld) return !race.Input[kart].held.item;
  if (item === 'chili' && pilot.cutting) return wantsBoost(race, kart, pilot, turn);
  return random.chance(EAGERNESS * skill.flair) && hasUse(race, kart, pilot, turn);
}

export function wantsSpur(race: Race, kart: number, pilot: Pilot, turn: number): boolean {
  const isReady = spurFill(race, kart) === 1 && !pilot.pending.at(-1)?.spur;
  const prefersChili = pilot.cutting && race.Pocket[kart].item === 'chili';
  return isReady && (pilot.daring || pilot.cutting) && !prefersChili && wantsBoost(race, kart, pilot, turn);
}
