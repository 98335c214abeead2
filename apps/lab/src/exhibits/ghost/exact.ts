import { createGhostRecorders, ghostPose } from '@sundown/core';
import type { Ghost } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';

export function exact() {
  const world = createWorld();
  const kart = addEntity(world);
  const x = { [kart]: 0 };
  const recorders = createGhostRecorders(world, {
    channels: { x: { source: x, precision: 0.01 } },
  });
  let ghost: Ghost<'x'> | undefined;
  let elapsed = 0;

  return {
    drive() {
      x[kart] = elapsed = 0;
      recorders.add(kart);
    },
    stop() {
      if (recorders.has(kart)) ghost = recorders.finish(kart);
    },
    update(dt: number) {
      if (recorders.has(kart)) x[kart] += 0.13 * dt;
      recorders.update(dt);
      elapsed += dt;
    },
    read: () => ({
      x: x[kart],
      ghostX: ghost && ghostPose(ghost, elapsed).x,
      samples: ghost?.channels.x.samples ?? [],
      duration: ghost?.duration,
    }),
  };
}
