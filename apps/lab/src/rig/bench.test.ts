import { expect, test } from 'vitest';
import { cooldown } from '../exhibits/cooldown/index.ts';
import { fireRate } from '../exhibits/fire-rate/index.ts';
import { Bench } from './bench.ts';

const [trigger] = fireRate.controls;

test('each lane has as many frames a second as its rate', () => {
  const bench = new Bench(fireRate);
  bench.advance(1000);
  expect(bench.lanes.map((lane) => lane.sight.history.length - 1)).toEqual([20, 60, 144, 20, 60, 144]);
});

test('a hitch withholds every lane’s frames, and costs only the naive guns shots', () => {
  const [smooth, hitched] = [new Bench(fireRate), new Bench(fireRate)];
  smooth.advance(3250);
  hitched.advance(1000);
  hitched.hitch();
  hitched.advance(399);
  expect(hitched.lanes.map((lane) => lane.sight.now)).toEqual(Array(6).fill(1000));

  hitched.advance(1851);
  expect(hitched.readings('exact')).toEqual(['43', '43', '43']);
  hitched.readings('naive').forEach((shots, lane) => {
    expect(Number(shots)).toBeLessThan(Number(smooth.readings('naive')[lane]));
  });
});

test('a visitor’s poke ends the demo', () => {
  const bench = new Bench(fireRate);
  bench.poke('press');
  bench.advance(150);
  expect(bench.isDown(trigger)).toBe(true);
  bench.poke('release');
  bench.advance(2 * fireRate.demo.length);
  expect(bench.isDown(trigger)).toBe(false);
  expect(bench.readings('exact')).toEqual(['3', '3', '3']);
});

test('the demo lets go of its button when a visitor takes over', () => {
  const bench = new Bench(cooldown);
  const [, hurry] = cooldown.controls;
  bench.advance(1000);
  expect(bench.isDown(hurry)).toBe(true);
  bench.poke('fire');
  bench.advance(4000);
  bench.poke('fire');
  bench.advance(4000);
  expect(bench.isDown(hurry)).toBe(false);
  // Six chambers of 520 ms, at the usual speed.
  expect(bench.readings('exact')).toEqual(Array(3).fill('3,120 ms'));
});

test('an unknown command names itself and the file that lacks it', () => {
  const bench = new Bench(fireRate);
  bench.poke('reload');
  expect(() => bench.advance(100)).toThrow('fire-rate/exact.ts has no command "reload"');
});
