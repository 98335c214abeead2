import { expect, it } from 'vitest';
import { rally } from './index.ts';

it('has a name and a hint for every choice, and so for every track', () => {
  const choices = rally.options.flatMap((option) => option.choices);
  expect(choices.filter(({ label, hint }) => !label() || !hint())).toEqual([]);
});

it.each([
  ['race/silver-mine/1/hard', 'Race · Silver Mine · Outlaw'],
  ['cup/1.1.1.1/easy', 'Cup · Greenhorn'],
  ['lap/red-canyon/1', 'Best lap · Red Canyon'],
  ['trial/lost-valley/1', undefined],
  ['race/red-canyon/1/brutal', undefined],
  ['constructor', undefined],
])('names the measure %s', (key, name) => {
  expect(rally.describeMeasure(key)).toBe(name);
});
