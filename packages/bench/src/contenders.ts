import { createTimers } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';

/** Starts a repeating timer for each interval, and returns what advances them. `age` is 0 where it isn't known. */
type Contender = (intervals: readonly number[], onFire: (age: number) => void) => (dt: number) => void;

const core: Contender = (intervals, onFire) => {
  const world = createWorld();
  const timers = createTimers(world);
  for (const duration of intervals) timers.add(addEntity(world), { duration, repeat: true });
  return (dt) => {
    for (const { age } of timers.update(dt)) onFire(age);
  };
};

function countDown(remaining: Float64Array, dt: number, due: Int32Array): number {
  let count = 0;
  for (let index = 0, total = remaining.length; index < total; index++) {
    if ((remaining[index] -= dt) <= 0) due[count++] = index;
  }
  return count;
}

const bareLoop: Contender = (intervals, onFire) => {
  const remaining = Float64Array.from(intervals);
  const due = new Int32Array(intervals.length);
  return (dt) => {
    for (let index = 0, count = countDown(remaining, dt, due); index < count; index++) {
      onFire(-remaining[due[index]]);
      remaining[due[index]] += intervals[due[index]];
    }
  };
};

// By URL, so that the type checker and the linter don't need the engines installed.
const peers: { engines: Record<string, Contender> } = await import(
  new URL('../peers/engines.js', import.meta.url).href
);

export const CONTENDERS: Record<string, Contender> = { 'Bare loop': bareLoop, Core: core, ...peers.engines };
