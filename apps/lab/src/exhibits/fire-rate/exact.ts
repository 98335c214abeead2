import { createFireRates } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const guns = createFireRates(world);
  const gun = addEntity(world);
  guns.add(gun, { interval: 70 });

  return {
    press: () => guns.press(gun),
    release: () => guns.release(gun),
    update(dt: number) {
      // A shot's age says how far its bullet has already flown.
      for (const shot of guns.update(dt)) report('shot', shot.age);
    },
    read: () => ({ firing: guns.FireRate.held[gun] === 1 }),
  };
}
