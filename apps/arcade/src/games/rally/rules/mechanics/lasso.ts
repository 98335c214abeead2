import { lerp } from '@sundown/core';
import { locate } from '../../tracks/locate.ts';
import type { RaceWorld } from '../world/race-world.ts';
import { LASSO } from '../world/tuning.ts';
import { gapBetween, nearestKart } from './kart.ts';
import { addProp } from './props.ts';

/** The parts of the way at which a rope is tested against the walls. */
const SIGHT_POINTS = [0.25, 0.5, 0.75];

export function isInSight(race: RaceWorld, kart: number, target: number): boolean {
  const { x, z } = race.Pose;
  return SIGHT_POINTS.every((part) => {
    const near = race.Ground[kart].distance + part * gapBetween(race, kart, target);
    return locate(race.track, lerp(x[kart], x[target], part), lerp(z[kart], z[target], part), near).clearance > 0;
  });
}

/** The kart that a lasso thrown now would go for: the next one ahead, if it is in range with no wall between. */
export function lassoTarget(race: RaceWorld, kart: number): number | undefined {
  const target = nearestKart(race, kart, 1, LASSO.range);
  return target !== undefined && isInSight(race, kart, target) ? target : undefined;
}

export function throwLasso(race: RaceWorld, kart: number) {
  const target = lassoTarget(race, kart);
  const { forwardX, forwardZ } = race.Motion[kart];
  const rope = addProp(race, race.Rope, kart, LASSO.height);
  race.Rope[rope] = { state: 'flying', owner: kart, target };
  race.grapples.add(kart, LASSO);
  race.grapples.fire(kart, target === undefined ? { direction: { x: forwardX, y: forwardZ } } : { target });
}
