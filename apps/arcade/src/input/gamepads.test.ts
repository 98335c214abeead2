import { beforeEach, expect, test, vi } from 'vitest';
import { createPadReader, padOf } from './gamepads.ts';
import { switchboard } from './switchboard.ts';

const steer = (player) => ({
  id: `steer/${player}`,
  player,
  type: 0,
  keys: [],
  stick: { axis: 0, sign: 1 },
  continuous: true,
});
const fire = (player) => ({ id: `fire/${player}`, player, type: 1, keys: [], buttons: [0] });
const CONTROLS = [steer(0), fire(0), steer(1), fire(1)];

let pads, sent, read;

beforeEach(() => {
  pads = [0, 1].map((index) => ({ index, timestamp: 0, axes: [0], buttons: [{ value: 0 }] }));
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  const readPads = createPadReader();
  read = (now) => readPads(CONTROLS, now);
  switchboard.releaseAll('', 0);
  sent = [];
  switchboard.connect(({ player, type, value }, stamp) => sent.push([player, type, value, stamp]), 0);
  read(0);
});

test('each player has a pad, and a press keeps the pad’s own stamp', () => {
  Object.assign(pads[1], { timestamp: 9, buttons: [{ value: 1 }] });
  read(16);
  read(32);
  expect(sent).toEqual([[1, 1, 8, 9]]);
});

test('when the first pad is unplugged, the other changes seats and nothing sticks', () => {
  pads[1].axes[0] = 1;
  read(16);
  pads[0] = null;
  read(32);
  pads[1].axes[0] = 0;
  read(48);
  expect(sent).toEqual([
    [1, 0, 8, 16],
    [0, 0, 8, 32],
    [1, 0, 0, 32],
    [0, 0, 0, 48],
  ]);
});

test('a stick that is still held after the window lost the focus steers again', () => {
  pads[0].axes[0] = 1;
  read(16);
  switchboard.releaseAll('', 20);
  read(32);
  expect(sent.at(-1)).toEqual([0, 0, 8, 32]);
});

test('one player keeps their pad while the other plays on the keyboard', () => {
  pads[0].buttons[0].value = 1;
  read(16);
  switchboard.press('key KeyL', fire(1), 8, 20);
  expect([padOf(0), padOf(1)]).toEqual([pads[0], undefined]);
});
