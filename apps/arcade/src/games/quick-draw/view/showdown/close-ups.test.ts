import { describe, expect, test } from 'vitest';
import { readoutOf } from '../../hud/readout.ts';
import { drive } from '../../testing/driver.ts';
import { appearancesOf } from '../figures/appearances.ts';
import { finishCloseUp, openingCloseUp } from './close-ups.ts';

const AUDIENCE = { speed: 100, nameOf: String, shown: [0] };

/** All that the camera, the figures and the HUD are told. */
function pictureOf({ state }) {
  const closeUp = openingCloseUp(state);
  return { closeUp, figures: appearancesOf(state, closeUp), hud: readoutOf(state, AUDIENCE) };
}

/** The picture at each step from the start of a round to its signal or first call. */
function wait(game) {
  game.until('start');
  const calls = () => game.seen('signal').length + game.seen('call').length;
  const pictures = [];
  for (const before = calls(); calls() === before; game.runTo(game.time)) pictures.push(pictureOf(game));
  return pictures;
}

describe.each([
  ['duel', '2'],
  ['duel', '6'],
  ['tricks', '3'],
])('in %s for %s', (mode, players) => {
  test.each([1, 2])('the picture is wide and still from 500 ms before the earliest signal (seed %i)', (seed) => {
    const game = drive({ mode, players }, { seed });
    for (let round = 0; round < 2; round++) {
      const pictures = wait(game);
      const still = pictures.slice((1500 - 500) / 8);
      expect(pictures[0].closeUp).toBeDefined();
      expect([still[0].closeUp, still[0].hud.taunt, openingCloseUp(game.state)]).toEqual(Array(3).fill(undefined));
      expect(new Set(still.map((picture) => JSON.stringify(picture))).size).toBe(1);
      expect(pictureOf(game)).not.toEqual(still[0]);
    }
  });
});

test('the close-ups are the same whenever the signal comes', () => {
  const waits = [1, 2, 3, 4].map((seed) => wait(drive({ mode: 'duel', players: '2' }, { seed })));
  const shortest = Math.min(...waits.map(({ length }) => length));
  expect(new Set(waits.map(({ length }) => length)).size).toBe(4);
  for (const pictures of waits) expect(pictures.slice(0, shortest)).toEqual(waits[0].slice(0, shortest));
});

test('a pause does not bring the close-ups back, and a false start ends them', () => {
  const paused = drive({ mode: 'duel', players: '3' });
  paused.pause(paused.until('signal').time + 50);
  expect(openingCloseUp(paused.state)).toBeUndefined();
  const jumped = drive({ mode: 'duel', players: '3' });
  jumped.press(0, jumped.until('start').time + 100);
  expect(openingCloseUp(jumped.state)).toBeUndefined();
});

test('only the round that wins the match has a finish, which is over before the results', () => {
  const game = drive({ mode: 'duel', players: '2' });
  const finishes = [1, 2, 3].map(() => {
    game.send(0, 8, game.until('signal').time + 200, { player: 1 });
    game.until('decided');
    return finishCloseUp(game.state, 0);
  });
  expect(finishes).toEqual([undefined, undefined, { of: 'gun', seat: 1, progress: 0 }]);
  game.runTo(Infinity);
  expect(finishCloseUp(game.state, 1000 + 1800)).toBeUndefined();
});
