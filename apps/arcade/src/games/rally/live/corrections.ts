import { angleDifference, lerp, lerpAngle, smooth } from '@sundown/core';
import type { RallyEvent } from '../rules/world/events.ts';
import type { RaceWorld } from '../rules/world/race-world.ts';
import type { Spot } from '../tracks/track.ts';

/** Milliseconds in which half of what is left of a correction is made up. */
const HALF_LIFE = 70;
/** Metres. Nothing drives this far wrong, so it has been put somewhere else, and must not slide there. */
const FURTHEST = 10;
const PARTS = ['x', 'y', 'z', 'heading'] as const;

const blend = ({ LastPose, Pose }: RaceWorld, entity: number, alpha: number): Spot => ({
  x: lerp(LastPose.x[entity], Pose.x[entity], alpha),
  y: lerp(LastPose.y[entity], Pose.y[entity], alpha),
  z: lerp(LastPose.z[entity], Pose.z[entity], alpha),
  heading: lerpAngle(LastPose.heading[entity], Pose.heading[entity], alpha),
});

const noOffset = (): Spot => ({ x: 0, y: 0, z: 0, heading: 0 });

/**
 * Hides the jumps of a rollback. When the step of the last frame is run again, whatever has moved keeps the difference as
 * an offset, which then fades. So without a wrong guess nothing is eased, and one's own steering never lags.
 */
export function createCorrections(race: RaceWorld) {
  /** By entity: where the rules had it at the last frame, and how far from there it is drawn. */
  const tracked = new Map<number, { pose: Spot; offset: Spot }>();
  let lastStep = NaN;
  let drawn = { step: NaN, alpha: 0 };

  /** A stick or a lasso that is heard of late sets out from its owner, and catches up. */
  function trackNewcomer(entity: number) {
    const source = race.sticks().includes(entity) ? race.Stick[entity] : race.Rope[entity];
    const owner = tracked.get(source?.owner);
    if (owner) tracked.set(entity, structuredClone(owner));
  }

  function correct(entity: number) {
    if (!tracked.has(entity)) trackNewcomer(entity);
    const known = tracked.get(entity);
    if (!known) return;
    const { pose, offset } = known;
    known.pose = blend(race, entity, drawn.alpha);
    for (const axis of ['x', 'y', 'z'] as const) offset[axis] += pose[axis] - known.pose[axis];
    offset.heading += angleDifference(known.pose.heading, pose.heading);
    if (Math.hypot(offset.x, offset.z) > FURTHEST) known.offset = noOffset();
  }

  return {
    /** What to add to an entity's pose. */
    offsetOf: (entity: number) => tracked.get(entity)?.offset,

    stepped(this: void, time: number) {
      lastStep = time;
      if (time === drawn.step) race.movers().forEach(correct);
    },

    /** Call it in each frame, before anything is drawn. */
    update({ events, alpha, elapsed }: { events: readonly RallyEvent[]; alpha: number; elapsed: number }) {
      for (const event of events) {
        if (event.type === 'rescue') tracked.delete(event.kart);
        if (event.type === 'skipped' || event.type === 'next-race') tracked.clear();
      }
      const movers = race.movers();
      for (const entity of tracked.keys()) if (!movers.includes(entity)) tracked.delete(entity);
      const left = smooth(1, 0, HALF_LIFE, elapsed);
      for (const entity of movers) {
        const offset = tracked.get(entity)?.offset ?? noOffset();
        for (const part of PARTS) offset[part] *= left;
        tracked.set(entity, { pose: blend(race, entity, alpha), offset });
      }
      drawn = { step: lastStep, alpha };
    },
  };
}
