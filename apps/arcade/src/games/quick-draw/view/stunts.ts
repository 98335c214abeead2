import type { ShowdownEvent } from '../rules/events.ts';
import type { FilmSet } from './film-set.ts';
import { pointAt } from './framing.ts';
import { GLASS } from './hunt-models.ts';
import { bottleAt, stickAt } from './hunt-props.ts';

/** Real milliseconds. */
const LAST_SHOT = { freeze: 80, speed: 0.25, slowFor: 600 };

const chestOf = ({ framing }: FilmSet, lane: number) => pointAt(framing.spots[lane], 0, 1.7, 0.8);

function shootAt(set: FilmSet, lane: number, hits: boolean) {
  const target = chestOf(set, lane);
  set.sidearm.fire(target, 1);
  const muzzle = set.sidearm.muzzle();
  set.effects.muzzleFlash(muzzle, 0.26);
  set.effects.tracer(muzzle, target);
  set.shake.add(0.35);
  if (hits) set.effects.impact(target);
  else set.effects.thud(set.framing.spots[lane].position);
}

function shootFrom(set: FilmSet, lane: number, hand: number) {
  const actor = set.troupe.inLane(lane)?.actor;
  if (actor) set.effects.muzzleFlash(actor.muzzle(hand), 1.1);
}

function linger(set: FilmSet, x: number) {
  set.clock.freeze(LAST_SHOT.freeze);
  set.clock.slow(LAST_SHOT.speed, LAST_SHOT.slowFor);
  set.closeUp = { amount: 1, x };
}

/** What an event looks like. The figures' own moves follow from the state, not from here. */
export function performStunt(set: FilmSet, event: ShowdownEvent) {
  const { effects, shake } = set;
  switch (event.type) {
    case 'hit':
      return event.role === 'thrower' ? undefined : shootAt(set, event.lane, true);
    case 'miss':
      return shootAt(set, event.lane, false);
    case 'fault':
      if (event.fault === 'tooSoon' || event.fault === 'bystander') shootAt(set, event.lane, true);
      if (event.fault === 'tooSlow') shootFrom(set, event.lane, 0);
      return shake.add(0.6);
    case 'caught':
      return shootFrom(set, event.lane, 0);
    case 'end':
      return event.lastShot === undefined ? undefined : linger(set, chestOf(set, event.lastShot).x);
    case 'feint':
      return set.troupe.inLane(event.lane)?.twitch();
    case 'free':
      return effects.thud(set.framing.spots[event.lane].position);
    case 'blast':
      effects.explosion(stickAt(set, event.lane, event.reach));
      return shake.add(0.8);
    case 'bullet':
      return set.sidearm.fire(chestOf(set, event.lane).setY(3), 0.12);
    case 'smash':
      return effects.shatter(bottleAt(set, event.lane, event.slot, event.age), GLASS[event.slot]);
    case 'tumbler':
      return effects.glitter(chestOf(set, event.lane));
    case 'bonusWon':
      return effects.celebrate();
    case 'fire':
      shootFrom(set, event.lane, 1);
      return shake.add(0.3);
    case 'decided':
      if (event.winner === null) return;
      for (const [seat] of set.framing.spots.entries()) {
        if (set.troupe.inLane(seat)?.part?.act === 'fall') effects.impact(chestOf(set, seat));
      }
      return linger(set, 0);
    default:
  }
}
