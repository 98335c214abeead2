import { expect, it } from 'vitest';
import { cupStandings } from '../rules/results/cup.ts';
import { entrantsOf } from '../rules/world/entrants.ts';
import { viewSetup } from '../testing/view-setup.ts';
import { writeScript } from './script.ts';

/** Of a cup whose four races all ended with these places, by seat. 0 is for no finish. */
function scriptFor(places, shown = [0]) {
  const setup = viewSetup({ mode: 'cup' }, { shown });
  const entrants = entrantsOf(setup);
  const rows = entrants.map((entrant, seat) => ({ ...entrant, place: places[seat], time: places[seat] || null }));
  const races = Array.from({ length: 4 }, () => ({ rows }));
  return writeScript({ races, cup: cupStandings(entrants, races) }, setup);
}

it.each([
  ['a winner', [1, 2, 3, 4, 5, 6], [0], '2 bronze,1 silver,0 gold'],
  ['someone who came last', [6, 5, 4, 3, 2, 1], [0], '0 -,3 bronze,4 silver,5 gold'],
  ['several people', [5, 2, 4, 3, 6, 1], [0, 1, 2], '0 -,2 -,3 bronze,1 silver,5 gold'],
  ['a tie', [1, 1, 3, 4, 5, 6], [0], '2 bronze,1 gold,0 gold'],
  ['a cup that nobody finished', [0, 0, 0, 0, 0, 0], [0, 1], '1 -,0 -'],
])('calls the right seats for %s', (_, places, shown, expected) => {
  const { calls } = scriptFor(places, shown);
  expect(calls.map(({ seat, metal }) => `${seat} ${metal ?? '-'}`).join()).toBe(expected);
});

it('counts the points race by race, before anyone is called', () => {
  const { beats, pointsAt } = scriptFor([2, 1, 3, 4, 5, 6]);
  expect(beats.slice(0, 6).map(({ at }) => pointsAt(0, at))).toEqual([0, 0, 7, 14, 21, 28]);
  expect(beats[5].kind).toBe('call');
});
