import { ENDLESS } from '../check.ts';
import type { Pace } from '../world/registry.ts';
import { EPSILON } from './precision.ts';

/** A part of a step in which an entity keeps one speed, and how much of the step is left after it. */
type Stretch = [span: number, speed: number, later: number];

/** Cuts the coming step where an effect's end changes the entity's speed. Undefined if none does. */
export function stretchesOf(pace: Pace | undefined, entity: number, dt: number): Stretch[] | undefined {
  const stacks = pace?.stacksOf(entity);
  if (!pace || !stacks?.length) return undefined;
  const rate = pace.store.scaleOf(entity);
  const ends = stacks.map(({ remaining }) => remaining).filter((end) => end < Math.min(dt * rate - EPSILON, ENDLESS));
  if (ends.length === 0) return undefined;
  const starts = [0, ...new Set(Float64Array.from(ends).sort())];
  return starts.map((start, index) => {
    const end = index + 1 < starts.length ? starts[index + 1] / rate : dt;
    return [end - start / rate, pace.speedAfter(entity, start), dt - end];
  });
}
