import { createInputBuffers } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import type { Report } from '../../rig/journal.ts';
import { createRunner } from './runner.ts';

export function exact(report: Report) {
  const world = createWorld();
  const jumps = createInputBuffers(world);
  const [player, runner] = [addEntity(world), createRunner()];
  jumps.add(player, { buffer: 120, coyote: 100 });

  return {
    press: () => jumps.press(player) && runner.jump(),
    update(dt: number) {
      // Stop at each edge and landing, to tell the buffer.
      do {
        const part = Math.min(dt, runner.untilChange());
        dt -= part;
        runner.run(part);
        for (const { type, age } of jumps.update(part))
          report(type, age + dt);
        if (!runner.isGrounded()) jumps.close(player);
        else if (jumps.open(player)) runner.jump();
      } while (dt > 0);
    },
    read: runner.read,
  };
}
