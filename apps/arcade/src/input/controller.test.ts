import { afterEach, describe, expect, test, vi } from 'vitest';
import { bindControls } from './bind.ts';
import { TOUCH, USUAL } from './controller.ts';
import { KEY_SET_NAMES, keysFor } from './key-sets.ts';
import { oneButtonEach } from './one-button.ts';
import { createPadNumbers } from './pad-numbers.ts';

afterEach(() => vi.unstubAllGlobals());

const keys = (set) => ({ kind: 'keys', set });
const PAD = { kind: 'pad', model: 'A', number: 0 };
const bound = (...controllers) => bindControls(oneButtonEach(controllers.length, { id: 'fire', type: 0 }), controllers);

test('no key is in two sets, and six sets need no number pad', () => {
  const sets = KEY_SET_NAMES.map((name) => keysFor(name, 'any'));
  expect(new Set(sets.flat()).size).toBe(sets.flat().length);
  expect(sets.slice(0, 6).flat().join()).not.toContain('Numpad');
});

test('a control keeps only the inputs of its player’s controller', () => {
  const [onKeys, onPad, onScreen] = bound(keys('ijkl'), PAD, TOUCH);
  expect([onKeys.keys[0], onKeys.buttons]).toEqual(['KeyO', []]);
  expect([onPad.keys, onPad.buttons.length > 0]).toEqual([[], true]);
  expect([onScreen.keys, onScreen.buttons]).toEqual([[], []]);
});

test('those who have not joined keep the game’s keys, until somebody takes a set', () => {
  expect(bound(USUAL, PAD)[0].keys).toEqual(['KeyA']);
  const all = bound(USUAL, keys('wasd'), USUAL).map((control) => control.keys);
  expect(all.map(([main]) => main)).toEqual(['Slash', 'KeyE', 'KeyO']);
});

test('someone alone has their set and all the usual inputs', () => {
  const [control] = bound(keys('zxc'));
  expect(control.keys).toEqual(expect.arrayContaining(['KeyX', 'Space']));
  expect([control.controller, control.buttons.length > 0]).toEqual([undefined, true]);
});

describe('a pad is known again', () => {
  /** `A0` is a pad of model A at index 0. The answer is each pad's model and number. */
  function openPage() {
    const numberPads = createPadNumbers();
    return (...pads) =>
      numberPads(pads.map(([id, index]) => ({ id, index: +index }))).map(({ model, number }) => model + number);
  }

  test('under another index, beside its twin', () => {
    const plug = openPage();
    expect(plug('A0', 'A1', 'B2')).toEqual(['A0', 'A1', 'B0']);
    plug('A1');
    expect(plug('B0', 'A1', 'A3')).toEqual(['B0', 'A1', 'A0']);
  });

  test('as the last of its model to go', () => {
    const plug = openPage();
    plug('A0', 'A1');
    plug('A1');
    plug();
    expect(plug('A2')).toEqual(['A1']);
  });

  test('after a reload, whichever is pressed first', () => {
    const stored = new Map();
    vi.stubGlobal('sessionStorage', { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
    openPage()('A0', 'A1');
    const plug = openPage();
    expect([plug('A1'), plug('A0', 'A1')]).toEqual([['A1'], ['A0', 'A1']]);
  });
});
