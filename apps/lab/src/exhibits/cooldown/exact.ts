import { createCooldowns } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const cooldowns = createCooldowns(world);
  const gun = addEntity(world);
  cooldowns.add(gun, { duration: 520, charges: 6 });
  const { fill, charges } = cooldowns.Cooldown;

  return {
    fire() {
      while (cooldowns.use(gun)) report('shot');
    },
    hurry: () => cooldowns.setSpeed(gun, 2),
    relax: () => cooldowns.setSpeed(gun, 1),
    update(dt: number) {
      for (const { age } of cooldowns.update(dt)) {
        report('loaded', age);
      }
    },
    read: () => ({ fill: fill[gun], charges: charges[gun] }),
  };
}
