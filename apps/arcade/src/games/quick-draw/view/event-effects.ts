import type { QuickDrawEvent } from '../rules/base/events.ts';
import { GLASS } from './hunt-models.ts';
import { bottleAt, stickAt } from './hunt-props.ts';
import type { SceneParts } from './scene-parts.ts';
import { pointAt } from './scene/framing.ts';

/** Real milliseconds. */
const LAST_SHOT = { freeze: 80, speed: 0.25, slowFor: 600 };

export const chestOf = ({ framing }: SceneParts, lane: number) => pointAt(framing.spots[lane], 0, 1.7, 0.8);

function shootAt(parts: SceneParts, lane: number, hits: boolean) {
  const target = chestOf(parts, lane);
  parts.gun.fire(target, 1);
  const muzzle = parts.gun.muzzle();
  parts.effects.muzzleFlash(muzzle, 0.26);
  parts.effects.tracer(muzzle, target);
  parts.shake.add(0.35);
  if (hits) parts.effects.impact(target);
  else parts.effects.thud(parts.framing.spots[lane].position);
}

function shootFrom(parts: SceneParts, lane: number, hand: number) {
  const actor = parts.figures.inLane(lane)?.actor;
  if (actor) parts.effects.muzzleFlash(actor.muzzle(hand), 1.1);
}

function linger(parts: SceneParts, x: number) {
  parts.clock.freeze(LAST_SHOT.freeze);
  parts.clock.slow(LAST_SHOT.speed, LAST_SHOT.slowFor);
  parts.closeUp = { amount: 1, x };
}

/** What an event looks like. The figures' own moves follow from the state, not from here. */
export function showEvent(parts: SceneParts, event: QuickDrawEvent) {
  const { effects, shake } = parts;
  switch (event.type) {
    case 'hit':
      return event.role === 'thrower' ? undefined : shootAt(parts, event.lane, true);
    case 'miss':
      return shootAt(parts, event.lane, false);
    case 'fault':
      if (event.fault === 'tooSoon' || event.fault === 'bystander') shootAt(parts, event.lane, true);
      if (event.fault === 'tooSlow') shootFrom(parts, event.lane, 0);
      return shake.add(0.6);
    case 'caught':
      return shootFrom(parts, event.lane, 0);
    case 'end':
      return event.lastShot === undefined ? undefined : linger(parts, chestOf(parts, event.lastShot).x);
    case 'feint':
      return parts.figures.inLane(event.lane)?.twitch();
    case 'free':
      return effects.thud(parts.framing.spots[event.lane].position);
    case 'blast':
      effects.explosion(stickAt(parts, event.lane, event.reach));
      return shake.add(0.8);
    case 'bullet':
      return parts.gun.fire(chestOf(parts, event.lane).setY(3), 0.12);
    case 'smash':
      return effects.shatter(bottleAt(parts, event.lane, event.slot, event.age), GLASS[event.slot]);
    case 'tumbler':
      return effects.glitter(chestOf(parts, event.lane));
    case 'bonusWon':
      return effects.celebrate();
    case 'fire':
      shootFrom(parts, event.lane, 1);
      return shake.add(0.3);
    case 'decided':
      // A match has a finish of its own, which has already stopped the clock.
      if (event.winner === null || parts.clock.speed === 0) return;
      for (const [seat] of parts.framing.spots.entries()) {
        if (parts.figures.inLane(seat)?.appearance?.animation === 'fall') effects.impact(chestOf(parts, seat));
      }
      return linger(parts, 0);
    default:
  }
}
