import { createRace, createRandom } from '@sundown/core';
import { addEntity, createWorld } from 'bitecs';
import { bestTimes, bytesAllocated } from '../measure.ts';
import type { Suite, Table } from '../suite.ts';

const STEP = 8;
const COUNTS = [1000, 10_000, 100_000];
/** Further than anybody gets, so that no step has an event. */
const GATE = 1e7;

/**
 * Racers strung out along a straight, a unit apart on average, whose speeds differ by up to `spread` units a step.
 * Who is fast in one step is slow in the next, or the field would soon sort itself by speed and stop overtaking.
 */
function createField(count: number, spread: number) {
  const random = createRandom(count);
  const x = Float64Array.from({ length: count + 1 }, () => random.between(0, count)).sort();
  const y = x.map(() => random.between(-5, 5));
  const speeds = x.map(() => random.between(0, spread));
  const drive = () => {
    for (let entity = 1; entity <= count; entity++) x[entity] += 1 + (speeds[entity] = spread - speeds[entity]);
  };
  return { x, y, drive };
}

function core(count: number, spread: number) {
  const { drive, ...position } = createField(count, spread);
  const world = createWorld();
  const race = createRace(world, { position, laps: 1, checkpoints: [{ x: GATE, y: 0, direction: { x: 1, y: 0 } }] });
  for (let racer = 0; racer < count; racer++) race.add(addEntity(world));
  race.start();
  return () => {
    drive();
    race.update(STEP);
  };
}

/** The least that keeps a time and a distance, and looks for a crossing. With `ranked` it also sorts, natively. */
function bareLoop(count: number, spread: number, ranked: boolean) {
  const { x, y, drive } = createField(count, spread);
  const [time, distance] = [x.map(() => 0), x.map(() => 0)];
  const place = new Int32Array(count + 1);
  const order = Array.from({ length: count }, (_, index) => index + 1);
  return () => {
    drive();
    for (let entity = 1; entity <= count; entity++) {
      time[entity] += STEP;
      distance[entity] = Math.sqrt((GATE - x[entity]) * (GATE - x[entity]) + y[entity] * y[entity]);
      if (x[entity] >= GATE) throw new Error('A racer reached the gate');
    }
    if (!ranked) return;
    order.sort((first, second) => distance[first] - distance[second]);
    for (let index = 0; index < count; index++) place[order[index]] = index + 1;
  };
}

function measure(title: string, spread: number): Table {
  const rows = COUNTS.map((count) => {
    const jobs = [core(count, spread), bareLoop(count, spread, true), bareLoop(count, spread, false)];
    const [own, ranked, unranked] = bestTimes(jobs, 100_000 / count);
    return [
      count.toLocaleString('en'),
      ((own * 1e6) / count).toFixed(0),
      (own / ranked).toFixed(1),
      (own / unranked).toFixed(1),
      bytesAllocated(jobs[0]).toLocaleString('en'),
    ];
  });
  return {
    title,
    rows: [['Racers', 'ns a racer', '× bare loop with places', '× bare loop without', 'Bytes a step'], ...rows],
  };
}

export const run: Suite = () => [
  measure('Race board, one racer in six overtaking in each step', 1),
  measure('Race board, each racer passing or passed by about thirty in each step', 100),
];
