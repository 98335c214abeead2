import { createClocks } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';

export function exact() {
  const world = createWorld();
  const clocks = createClocks(world);
  const game = addEntity(world);
  clocks.add(game);
  const { time, frozen, slowed } = clocks.Clock;
  let hitAt = 0;

  return {
    shoot() {
      hitAt = time[game];
      clocks.freeze(game, 80);
      clocks.slow(game, 0.25, 600);
    },
    update: (dt: number) => clocks.update(dt),
    read: () => ({
      time: time[game],
      hitAt,
      frozen: frozen[game] > 0,
      slowed: slowed[game] > 0,
    }),
  };
}
