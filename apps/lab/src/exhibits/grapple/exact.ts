import { createGrapples, GrapplePhase } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Input } from '../../rig/exhibit.ts';
import type { Report } from '../../rig/journal.ts';

export function exact(report: Report) {
  const world = createWorld();
  const [hero, post] = [addEntity(world), addEntity(world)];
  const x = { [hero]: 0, [post]: 292 };
  const y = { [hero]: 0, [post]: 0 };
  const lassos = createGrapples(world, { position: { x, y } });
  const speeds = { speed: 900, pullSpeed: 400, returnSpeed: 600 };
  lassos.add(hero, { ...speeds, range: 340, radius: 14 });

  return {
    throw({ value: distance }: Input) {
      if (lassos.Grapple.phase[hero] !== GrapplePhase.idle) return;
      [x[hero], x[post]] = [0, distance];
      lassos.fire(hero, { target: post, direction: { x: 1, y: 0 } });
      report('thrown');
    },
    update(dt: number) {
      for (const { type, age } of lassos.update(dt)) report(type, age);
    },
    read: () => ({
      hero: x[hero],
      post: x[post],
      hook: lassos.Grapple.hook[hero].x,
    }),
  };
}
