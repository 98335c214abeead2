import { beforeEach, expect, test, vi } from 'vitest';
import { lastDevice } from './device.ts';
import { createPadReader, padOf } from './gamepads.ts';
import { inputRouter } from './router.ts';

const page = vi.hoisted(() => {
  const target = new EventTarget();
  globalThis.addEventListener = target.addEventListener.bind(target);
  return target;
});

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

const padAt = (index, rest) => ({
  index,
  mapping: 'standard',
  timestamp: 0,
  axes: [0],
  buttons: [{ value: 0, pressed: false }],
  ...rest,
});

let pads, sent, read;

/** Presses a pad's button and lets it go. Returns the players that it fired for. */
function fireWith(index) {
  sent = [];
  for (const value of [1, 0]) {
    pads[index].buttons = [{ value, pressed: value > 0 }];
    read(performance.now() + 16);
  }
  return sent.filter(([, type, value]) => type === 1 && value).map(([player]) => player);
}

beforeEach(() => {
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  const readPads = createPadReader();
  read = (now) => {
    vi.spyOn(performance, 'now').mockReturnValue(now);
    if (pads.some(Boolean)) page.dispatchEvent(new Event('gamepadconnected'));
    readPads(CONTROLS, now);
  };
  pads = [];
  read(0);
  pads = [padAt(0), padAt(1)];
  inputRouter.releaseAll('', 0);
  sent = [];
  inputRouter.connect(({ player, type, value }, stamp) => sent.push([player, type, value, stamp]), 0);
  read(0);
});

test('each player has a pad, and a press keeps the pad’s own stamp', () => {
  Object.assign(pads[1], { timestamp: 9, buttons: [{ value: 1 }] });
  read(16);
  read(32);
  expect(sent).toEqual([[1, 1, 8, 9]]);
});

test('when the first pad is unplugged, nothing sticks, and the other keeps its player and its rumble', () => {
  pads[0].axes[0] = 1;
  read(16);
  pads[0] = null;
  read(32);
  expect(sent.at(-1)).toEqual([0, 0, 0, 32]);
  expect(fireWith(1)).toEqual([1]);
  inputRouter.disconnect(64);
  lastDevice.value = 'pad';
  expect([padOf(0), padOf(1)?.index]).toEqual([undefined, 1]);
});

test('a pad that is plugged back goes to the player without one, whatever its number', () => {
  pads[0] = null;
  read(16);
  pads[2] = padAt(2);
  read(32);
  expect([fireWith(2), fireWith(1)]).toEqual([[0], [1]]);
});

test.each(['', 'standard'])('pedals with the mapping “%s” go to no player and don’t steer', (mapping) => {
  pads = [];
  read(16);
  pads = [padAt(0, { mapping, axes: [1, -1] }), padAt(1)];
  read(32);
  expect(sent).toEqual([]);
  expect(fireWith(1)).toEqual([0]);
});

test('an unknown device sits down at a press, and an axis counts only away from where it rests', () => {
  pads[1] = null;
  read(16);
  pads[1] = padAt(1, { mapping: '', axes: [1] });
  read(32);
  fireWith(1);
  expect(fireWith(1)).toEqual([1]);
  const steeringAt = (...tilts) => {
    sent = [];
    for (const tilt of tilts) {
      pads[1].axes = [tilt];
      read(performance.now() + 100);
    }
    return sent.map(([, , value]) => value);
  };
  expect(steeringAt(0, -1, 0, 1), 'a pedal, down and up').toEqual([]);
  expect(steeringAt(...Array(12).fill(0), 1), 'a stick that was held at first').toEqual([8]);
});

test('a stick that is still held after the window lost the focus steers again', () => {
  pads[0].axes[0] = 1;
  read(16);
  inputRouter.releaseAll('', 20);
  read(32);
  expect(sent.at(-1)).toEqual([0, 0, 8, 32]);
});

test('one player keeps their pad while the other plays on the keyboard', () => {
  pads[0].buttons[0].value = 1;
  read(16);
  inputRouter.press('key KeyL', fire(1), 8, 20);
  expect([padOf(0).index, padOf(1)]).toEqual([0, undefined]);
});

test('pads go first to the players who have no keys', () => {
  const controls = [0, 1, 2].map((player) => ({ ...fire(player), keys: player < 2 ? [`Digit${player}`] : [] }));
  const readPads = createPadReader();
  read = (now) => readPads(controls, now);
  read(0);
  expect([fireWith(0), fireWith(1)]).toEqual([[2], [0]]);
});

test('a browser that lists no pad is not asked again until it says that it has one', () => {
  pads = [null, null];
  read(16);
  const asked = vi.spyOn(navigator, 'getGamepads');
  read(32);
  expect(asked).not.toHaveBeenCalled();
  pads = [padAt(0), null];
  read(48);
  expect(fireWith(0)).toEqual([0]);
});
