import { PAUSE, SHOWN, syncTest } from '@sundown/core';
import { createWorld } from 'bitecs';
import { expect, test } from 'vitest';
import { HAND_OVER } from '../contract.ts';
import { createSimulation } from './simulation.ts';

const SEATS = [{ character: 'gus', computer: 'easy' }, { character: 'doc' }, { character: 'ruby' }];
const PRESS = 0;
const COMPUTERS_PRESS = 1;

/** A game that only notes what reaches it, as `seat:type`. */
function start(options = {}, seats = SEATS) {
  const state = { taken: [] };
  const parts = {
    world: createWorld(),
    state,
    computer: () => [{ type: COMPUTERS_PRESS, value: 1 }],
    step: (actions) => (state.taken = actions.map(({ player, type }) => `${player}:${type}`)),
    result: () => undefined,
  };
  return createSimulation({ options, seats, seed: 1, rulesVersion: 1 }, parts);
}

const action = (player, type = PRESS, value = 1) => ({ step: 0, at: 0, player, type, value });

test('only a person’s seat can act, while a pause is the device’s', () => {
  const sent = [0, 1, 2, 3].map((seat) => action(seat));
  expect(start().step([...sent, action(0, SHOWN), action(0, PAUSE)], 8)).toEqual(['1:0', '2:0', `0:${PAUSE}`, '0:1']);
});

test('a computer plays a seat from its hand-over to its return, and its person can’t meanwhile', () => {
  const game = start();
  expect(game.step([action(1), action(1, HAND_OVER), action(1)], 8)).toEqual(['1:0', `1:${HAND_OVER}`, '0:1', '1:1']);
  expect(game.step([action(1, HAND_OVER), action(2, HAND_OVER, 0)], 16)).toEqual(['0:1', '1:1']);
  expect(game.step([action(1, HAND_OVER, 0), action(1)], 24)).toEqual([`1:${HAND_OVER}`, '1:0', '0:1']);
});

test('nobody can take a computer’s own seat', () => {
  expect(start().step([action(0, HAND_OVER, 0), action(0)], 8)).toEqual(['0:1']);
});

test('who plays is part of a snapshot', () => {
  const actions = (_, step) => [action(1, HAND_OVER, step % 3), action(1)];
  expect(syncTest({ start: () => start() }, { options: {}, seed: 1, actions, steps: 20 })).toBe(20);
});

test.each([[{ size: 'hard' }], [{}, SEATS.toReversed()]])('bytes of another setup are refused', (options, seats) => {
  const { encode, take } = start(options, seats).snapshots;
  expect(() => start().snapshots.decode(encode(take()))).toThrow(/game/);
});
