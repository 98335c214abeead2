import { addEntity, createWorld } from 'bitecs';
import { createClocks } from './clocks.ts';

/** One of `createClocks`' clocks on its own, for a view that has no world. */
export interface ViewClock {
  /** Takes the frame's real time and returns the game time to animate by. */
  update(dt: number): number;
  /** Game time in all. */
  readonly time: number;
  freeze(duration: number): void;
  slow(speed: number, duration: number): void;
}

export function createViewClock(): ViewClock {
  const world = createWorld();
  const clocks = createClocks(world);
  const entity = addEntity(world);
  clocks.add(entity);

  return {
    update(dt) {
      clocks.update(dt);
      return clocks.Clock.delta[entity];
    },
    get time() {
      return clocks.Clock.time[entity];
    },
    freeze: (duration) => clocks.freeze(entity, duration),
    slow: (speed, duration) => clocks.slow(entity, speed, duration),
  };
}
