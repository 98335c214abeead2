import { createBlinks } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';

export function exact() {
  const world = createWorld();
  const blinks = createBlinks(world);
  const shield = addEntity(world);
  blinks.add(shield, { duration: 4000, warning: 3000 });
  const { visible, phase } = blinks.Blink;

  return {
    refill: () => blinks.refill(shield),
    update: (dt: number) => blinks.update(dt),
    read: () => ({
      visible: visible[shield] === 1,
      blinks: phase[shield],
    }),
  };
}
