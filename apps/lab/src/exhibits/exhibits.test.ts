import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Bench, SIDES } from '../rig/bench.ts';
import { READING_INTERVAL } from '../rig/lane.ts';
import { EXHIBITS } from './catalogue.ts';
import { sourceOf } from '../sources.ts';

/** Runs a bench to the next instant at which every lane has a frame. */
function settle(bench) {
  do bench.advance(READING_INTERVAL - (bench.time % READING_INTERVAL));
  while (bench.isStalled);
}

/** Plays visitors' moves, with or without their hitches, and gives what the exact lanes then know. */
function play(exhibit, moves, withHitches) {
  const bench = new Bench(exhibit);
  bench.advance(exhibit.demo.still);
  for (const { wait, poke, hitch } of moves) {
    bench.advance(wait);
    if (hitch && withHitches) bench.hitch();
    bench.poke(...poke);
  }
  bench.advance(500);
  settle(bench);
  return bench.lanes.filter((lane) => lane.side === 'exact').map(knowledgeOf);
}

const knowledgeOf = ({ reading, sight }) => ({ reading, state: sight.state, entries: sight.journal.entries });

/** The same data, with every number allowed a rounding error. */
function roughly(data) {
  if (typeof data === 'number') return expect.closeTo(data, 4);
  if (typeof data !== 'object') return data;
  if (Array.isArray(data)) return data.map(roughly);
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, roughly(value)]));
}

describe.each(EXHIBITS)('$title', (exhibit) => {
  test('the exact readings agree throughout the demo', () => {
    const bench = new Bench(exhibit);
    const seen = new Set();
    while (bench.time < 2 * exhibit.demo.length) {
      settle(bench);
      const [first, ...others] = bench.readings('exact');
      expect(others, `at ${bench.time} ms`).toEqual([first, first]);
      seen.add(first);
    }
    expect(seen.size).toBeGreaterThan(1);
  });

  test('neither the rate nor a hitch changes what the exact side does with a visitor’s pokes', () => {
    const pokes = exhibit.controls.flatMap(({ command, release, value }) => [
      [command, value],
      [release ?? command, value],
    ]);
    const move = fc.record({
      wait: fc.integer({ min: 0, max: 1200 }),
      poke: fc.constantFrom(...pokes),
      hitch: fc.boolean(),
    });
    const property = fc.property(fc.array(move, { minLength: 3, maxLength: 10 }), (moves) => {
      const [first, ...others] = [...play(exhibit, moves, false), ...play(exhibit, moves, true)];
      for (const other of others) expect(other).toEqual(roughly(first));
    });
    fc.assert(property, { seed: 1876, numRuns: process.env.FULL ? 200 : 8 });
  });

  test('it opens on naive readings that disagree', () => {
    const bench = new Bench(exhibit);
    bench.advance(exhibit.demo.still);
    expect(new Set(bench.readings('naive')).size).toBeGreaterThan(1);
  });

  test.each(SIDES)('the %s listing is the code that runs', async (side) => {
    const module = await import(`./${exhibit.id}/${side}.ts`);
    expect(exhibit[side].create).toBe(module[side]);
    expect(sourceOf(exhibit.id, side)).toContain(`export function ${side}(`);
    expect(sourceOf(exhibit.id, side).includes('@sundown/core')).toBe(side === 'exact');
  });
});

test.each([
  ['fire-rate', '43', 'shots at 0, 70, … 2,940'],
  ['grapple', '1,004 ms', '278 units out at 900 a second, and back at 400'],
  ['ghost', '2,340 ms', 'driven from 130 to 2,470'],
  ['fuse', '3,653 ms', '3,000, and 653 in the catcher’s hand'],
  ['hit-stop', '530 ms', '80, and three quarters of 600'],
  ['stun', '1,500 ms', 'freed by the fourth hit'],
  ['hold', '544 ms', '604 gained, and half of 296 lost'],
  ['blink', '4.24', '2.37 + 2.37² / 3 blinks in 2.37 s of warning'],
  ['emitter', '45', 'the rate asked for'],
  ['cooldown', '2,390 ms', 'six times 520, less 730 at double speed'],
  ['coins', '10', 'spending 90 of the 63 shown leaves 0, and then the seventh coin lands'],
  ['effects', '1,795 ms', 'a quarter of three whole bites, and of 1,270, 890 and 460 ms of three more'],
  ['jump', '3', 'one 30 ms late, one on a roof and one 60 ms early'],
  ['sequence', '3,460 ms', '710 + 910 + 3 × 410 + 610'],
  ['tweens', '3,240 ms', 'four plays of 810'],
  ['timers', '2,853 ms', '2,010, and 843 off the fire'],
  ['midnight', '07:00:00', '16 hours into a day of 23'],
  ['easing', '21.5 m', '100 halved 620 / 280 times'],
  ['race', 'Teal 2,113', '318 units at 0.1505 a millisecond'],
  ['ledger', '1,275', '375 + 350 + 400 for speed, 150 for the streak, and nothing to take for too soon'],
])('%s opens on %s: %s', (id, expected) => {
  const exhibit = EXHIBITS.find((candidate) => candidate.id === id);
  const bench = new Bench(exhibit);
  bench.advance(exhibit.demo.still);
  expect(bench.readings('exact')).toEqual([expected, expected, expected]);
});
