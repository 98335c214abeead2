import { expect, it } from 'vitest';
import { played } from '../../testing/played.ts';
import { rally } from './index.ts';
import { cupStandings } from './rules/results/cup.ts';
import { entrantsOf, usualSeats } from './rules/world/entrants.ts';
import { optionsFor } from './testing/drive.ts';

/** Of the first seat, in a cup in which it always came in this place. */
function summaryOf(place, chosen = {}, recast = (seats) => seats) {
  const options = optionsFor({ mode: 'cup', ...chosen });
  const seats = recast(usualSeats(options));
  const entrants = entrantsOf({ options, seats });
  const order = entrants.slice(1).toSpliced(place - 1, 0, entrants[0]);
  const rows = order.map((entrant, index) => ({ ...entrant, place: index + 1, time: index + 1, laps: [] }));
  const races = Array.from({ length: 4 }, () => ({ track: 'red-canyon', revision: 1, rows }));
  return rally.summarise(played(rally, options, { races, cup: cupStandings(entrants, races) }, { seats }));
}

it('gives the first three of a cup a trophy', () => {
  expect([1, 2, 3, 4, 6].map((place) => summaryOf(place).stats.trophy)).toEqual([3, 2, 1, 0, 0]);
});

it('counts a cup won as any character, but not one in which friends took the rivals’ places', () => {
  const asRuby = ([, rival, ...rest]) => [{ character: 'ruby' }, { ...rival, character: 'sheriff' }, ...rest];
  expect(summaryOf(1, {}, asRuby)).toMatchObject({ score: 40, stats: { trophy: 3, cupWins: 1 } });
  expect(summaryOf(1, { players: '5' })).toMatchObject({ score: undefined, stats: { trophy: 0, cupWins: 0 } });
});
