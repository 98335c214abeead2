import { expect, test } from 'vitest';
import { TOUCH, USUAL } from '../../input/controller.ts';
import { addComputer, addPerson, join, NO_LIMITS, stepCharacter } from './occupants.ts';

const KEYS = { kind: 'keys', set: 'wasd' };
const times = (count, step, from = []) => Array.from({ length: count }).reduce((occupants) => step(occupants), from);
const people = (count) => times(count, (occupants) => addPerson(occupants, TOUCH, NO_LIMITS));
const cast = (occupants) => occupants.map(({ seat }) => seat.character);

test('a person sits down before the computers, and at a full table the last one gives way', () => {
  const before = times(5, addComputer, people(1));
  const after = join(before, KEYS, NO_LIMITS);
  expect(after[1].player.controller).toBe(KEYS);
  expect(after.toSpliced(1, 1)).toEqual(before.slice(0, 5));
});

test('a seventh person finds no seat', () => {
  const six = people(6);
  expect(join(six, KEYS, NO_LIMITS)).toBe(six);
});

test('a press goes to someone who is seated without a controller', () => {
  const [waiting] = addPerson([], USUAL, NO_LIMITS);
  expect(join([waiting], KEYS, NO_LIMITS)).toEqual([{ ...waiting, player: { name: '', controller: KEYS } }]);
});

test('a person steps over other people’s characters and swaps with a computer, which can take only a spare one', () => {
  const three = addComputer(people(2));
  expect(cast(three)).toEqual(['sheriff', 'doc', 'ruby']);
  expect(cast(stepCharacter(three, three[0], 1))).toEqual(['ruby', 'doc', 'sheriff']);
  expect(cast(stepCharacter(three, three[2], -1))).toEqual(['sheriff', 'doc', 'gus']);
});
