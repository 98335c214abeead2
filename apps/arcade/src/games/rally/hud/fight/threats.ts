import { gapBetween, nearestKart } from '../../rules/mechanics/kart.ts';
import { lassoTarget } from '../../rules/mechanics/lasso.ts';
import type { RaceWorld } from '../../rules/world/race-world.ts';
import { readyItem } from '../../rules/world/readouts.ts';
import { DYNAMITE } from '../../rules/world/tuning.ts';

/** The least first. */
export const DANGERS = ['passing', 'aiming', 'incoming'] as const;

/** A rival is about to pass within `reach` metres, if it is `close` or would be level in so many `seconds`. */
const PASS = { reach: 20, close: 5, seconds: 2 };

export interface Threat {
  danger: (typeof DANGERS)[number];
  by: number;
  item?: 'lasso' | 'dynamite';
}

/** The worst that a kart has to fear from behind. */
export function threatTo(race: RaceWorld, kart: number): Threat | undefined {
  const { Motion, Rope, Stick } = race;
  const rope = race.ropes().find((one) => Rope[one].target === kart);
  if (rope !== undefined) return { danger: 'incoming', by: Rope[rope].owner, item: 'lasso' };
  // Items go for the next kart ahead, so only the next one behind can aim at this one.
  const by = nearestKart(race, kart, -1, DYNAMITE.range);
  if (by === undefined || !race.kartsRacing().includes(by)) return undefined;
  for (const stick of race.sticks()) {
    const { state, owner, velocityX, velocityZ } = Stick[stick];
    if (owner !== by) continue;
    if (state === 'held') return { danger: 'aiming', by, item: 'dynamite' };
    const gain = velocityX * Motion[kart].forwardX + velocityZ * Motion[kart].forwardZ - Motion[kart].speed;
    if (state === 'flying' && gain > 0) return { danger: 'incoming', by, item: 'dynamite' };
  }
  if (readyItem(race, by) === 'lasso' && lassoTarget(race, by) === kart) return { danger: 'aiming', by, item: 'lasso' };
  const [gap, closing] = [gapBetween(race, by, kart), Motion[by].speed - Motion[kart].speed];
  const isPassing = closing > 0 && gap < Math.min(PASS.reach, Math.max(PASS.close, closing * PASS.seconds));
  return isPassing ? { danger: 'passing', by } : undefined;
}
