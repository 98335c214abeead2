import { addEntity, createWorld } from 'bitecs';
import { createClocks } from './clocks.ts';

/** One of `createClocks`' clocks on its own, for a view that has no world. */
export interface ViewClock {
  /** Takes the frame's real time and returns the game time to animate by. */
  update(dt: number): number;
  /** Game time in all. */
  readonly time: number;
  /** How fast game time runs now: 0 in a freeze, 1 when nothing is going on. */
  readonly speed: number;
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
    get speed() {
      const { frozen, slowed, slowSpeed } = clocks.Clock;
      if (frozen[entity] > 0) return 0;
      return slowed[entity] > 0 ? slowSpeed[entity] : 1;
    },
    freeze: (duration) => clocks.freeze(entity, duration),
    slow: (speed, duration) => clocks.slow(entity, speed, duration),
  };
}
