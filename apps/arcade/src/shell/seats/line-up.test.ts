import { beforeEach, expect, test, vi } from 'vitest';
import { CHARACTERS } from '../../games/contract.ts';
import { findGame } from '../../games/index.ts';
import { changedOptions, completeOptions } from '../../games/options.ts';
import { hasUsualSeats } from '../../runs/run.ts';

vi.mock('../runner/plan.ts', () => ({ hasFixedOptions: () => false }));

let lineUp;
beforeEach(async () => {
  vi.resetModules();
  lineUp = await import('./line-up.ts');
});

const planOf = (id, asked = {}) => ({ game: findGame(id), options: completeOptions(findGame(id), asked) });
const person = (character, set, choices) => ({
  seat: { character, choices },
  player: { name: '', controller: { kind: 'keys', set } },
});
const FRIENDS = [person('gus', 'wasd'), person('ruby', 'ijkl')];

test.each(CHARACTERS)('%s drives alone against five others, for the usual board', (character) => {
  const plan = planOf('rally');
  const { options, party } = lineUp.seatOccupants(plan, [person(character, 'wasd', { kart: 'mustang' })]);
  expect([options, party.seats[0].character]).toEqual([plan.options, character]);
  expect(new Set(party.seats.map((seat) => seat.character)).size).toBe(6);
  expect(hasUsualSeats(plan.game, { options, seats: party.seats })).toBe(true);
});

test('each driver keeps their kart, in the options or in their seat', () => {
  const karts = ['bison', 'jackrabbit', 'mustang'];
  const plan = planOf('rally');
  const drivers = karts.map((kart, index) => person(CHARACTERS[index], 'wasd', { kart }));
  const seated = lineUp.seatedIn({ ...plan, ...lineUp.seatOccupants(plan, drivers) });
  expect(seated.map(({ seat }) => seat.choices.kart)).toEqual(karts);
});

test('a change to one computer’s level goes to all, where the route has one level', () => {
  const plan = planOf('bank-job');
  const seated = lineUp.seatedIn(plan);
  const { party } = lineUp.seatOccupants(plan, seated.with(2, { seat: { ...seated[2].seat, computer: 'hard' } }));
  expect(party.seats.map(({ computer }) => computer)).toEqual([undefined, 'hard', 'hard', 'hard']);
});

test.each([
  ['hot-dynamite', {}, { players: '2' }, ['gus', 'ruby']],
  ['hot-dynamite', { players: '3' }, { players: '3' }, ['gus', 'ruby', 'doc']],
  ['pairs', { mode: 'versus' }, { mode: 'versus', seat2: 'person', seat3: 'gambler' }, ['gus', 'ruby']],
  ['rally', { mode: 'trial' }, { mode: 'trial' }, ['gus']],
  ['quick-draw', {}, {}, undefined],
])('friends are seated in %s %o', (id, asked, changed, characters) => {
  lineUp.seatOccupants(planOf('bank-job'), FRIENDS);
  const { options, party } = lineUp.seatFriends(planOf(id, asked));
  expect(changedOptions(findGame(id), options)).toEqual(changed);
  expect(party?.seats.filter(({ computer }) => !computer).map(({ character }) => character)).toEqual(characters);
});
