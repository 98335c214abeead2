import { createTweens } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';
import { CURVES } from './curves.ts';

export function exact(report: Report) {
  const world = createWorld();
  const bag = addEntity(world);
  const drop = [0, 0];
  const tweens = createTweens(world, { channels: { drop } });
  const plan = { from: 0, to: 1, duration: 810, repeat: 3, yoyo: true };

  return {
    play({ value }: Input) {
      tweens.add(bag, {
        channel: 'drop',
        ease: CURVES[value],
        ...plan,
      });
    },
    update(dt: number) {
      // 'repeated' or 'tweened'
      for (const { type, age } of tweens.update(dt)) report(type, age);
    },
    read: () => ({ drop: drop[bag] }),
  };
}
