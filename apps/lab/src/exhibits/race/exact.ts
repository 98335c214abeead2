import { createRace } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';
import { BOOST, GATES, SPEEDS } from './course.ts';

export function exact(report: Report) {
  const world = createWorld();
  const karts = SPEEDS.map(() => addEntity(world));
  const position = { x: [0, 0, 0], y: [0, 0, 0] };
  const direction = { x: 1, y: 0 };
  const checkpoints = GATES.map((x) => ({ x, y: 0, direction }));
  const race = createRace(world, { position, checkpoints, laps: 1 });
  for (const kart of karts) race.add(kart);
  let boost = 1;

  return {
    start() {
      position.x.fill(0);
      race.reset();
      race.start();
    },
    boost: () => (boost = BOOST),
    coast: () => (boost = 1),
    update(dt: number) {
      position.x[karts[0]] += SPEEDS[0] * boost * dt;
      position.x[karts[1]] += SPEEDS[1] * dt;
      for (const { type, entity, age } of race.update(dt)) {
        report(type, age, karts.indexOf(entity));
      }
    },
    read: () =>
      karts.map((kart) => ({
        x: position.x[kart],
        splits: [...race.Racer.splits[kart]],
      })),
  };
}
