import { expect, it } from 'vitest';
import { completeOptions } from '../../options.ts';
import { t } from '../messages/menu.ts';
import { rally } from '../testing/game.ts';
import { photoFinish, TRACKS } from '../testing/stage.ts';
import { night } from './night.ts';
import { createTally } from './results/tally.ts';

it.each([0, 1, 4, 5, 6])('offers %i people a race on each track, twice as long in heats', (people) => {
  const setups = night.setups({ people, seats: 6 });
  expect(setups.map(({ options }) => completeOptions(rally, options).track)).toEqual(TRACKS);
  expect(setups[0].seconds / night.setups({ people: 2, seats: 2 })[0].seconds).toBe(people > 4 ? 2 : 1);
});

it('gives the places in the order of the seats, and all without a time the same', () => {
  const { simulation, race } = photoFinish([9, 3, 6]);
  expect(night.places(simulation.result(), race.seats)).toEqual([3, 1, 2, 4, 4, 4]);
});

it('has figures for what a seat did and suffered, with words for each', () => {
  const tallies = [createTally(), { ...createTally(), drifts: 1, lassoHits: 2, knockouts: 3, spins: 4, wallHits: 6 }];
  const figuresOf = (seat) => night.figures.map((figure) => figure.of({ races: [], tallies }, seat));
  expect([figuresOf(0).filter((value) => value !== undefined), figuresOf(1)]).toEqual([[], [1, 5, 4, 6]]);
  for (const { id } of night.figures) {
    expect(t.phrase({ id: `award.${id}` })).not.toBe('');
    expect(t.phrase({ id: `award.${id}.text`, values: { value: 7 } })).toContain('7');
  }
});
