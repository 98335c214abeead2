import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { peopleIn, seatsOf } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import { loadPresentation } from '../shell/runner/presentations.ts';
import { allOptions } from '../testing/options.ts';
import { inputsOf, sharesHardware } from './assign.ts';
import { strengthOn } from './gamepads.ts';
import { setControlsInUse } from './controls-in-use.ts';
import { defaultMapping, remapped, remapping } from './remap.ts';
import { changeSettings, resetPreferences } from './testing/preferences.ts';

const left = {
  id: 'left',
  player: 0,
  type: 0,
  keys: ['ArrowLeft', 'KeyA'],
  stick: { axis: 0, sign: -1 },
  continuous: true,
};
const drift = { id: 'drift', player: 0, type: 1, keys: ['Space'], buttons: [0] };
const all = [left, drift];
const keys = () => all.map((control) => remapped(control).keys);
const pad = (axes) => ({ axes, buttons: [] });

const use = (controls) => setControlsInUse(() => controls, new AbortController().signal);

const remap = (hardware, control, input) => changeSettings(remapping(hardware, control, input));

beforeEach(() => {
  resetPreferences();
  use(all);
});

test('a key that is taken moves, and leaves no control without one', () => {
  remap('keys', drift, 'KeyA');
  expect(keys()).toEqual([['ArrowLeft'], ['KeyA']]);
  remap('keys', drift, 'ArrowLeft');
  expect(keys()).toEqual([['KeyA'], ['ArrowLeft']]);
  changeSettings(defaultMapping(all));
  expect(keys()).toEqual([left.keys, drift.keys]);
});

test('a control is worked out again only after a change', () => {
  const before = remapped(drift);
  expect(remapped(drift)).toBe(before);
  remap('pad', drift, 'button-3');
  expect([before.buttons, remapped(drift).buttons]).toEqual([[0], [3]]);
});

test('any axis of an unusual pad can steer', () => {
  remap('pad', left, 'axis-5-plus');
  expect(strengthOn(pad([-1, 0, 0, 0, 0, 0]), remapped(left))).toBe(0);
  expect(strengthOn(pad([0, 0, 0, 0, 0, 1]), remapped(left))).toBe(8);
  expect(remapped(left).keys).toEqual(left.keys);
});

test('a resting stick does nothing, and full lock is in reach at any sensitivity', () => {
  const strengths = () => [0.15, -0.15, -0.4, -1].map((tilt) => strengthOn(pad([tilt]), left));
  expect(strengths()).toEqual([0, 0, 2, 8]);
  changeSettings({ sensitivity: 2 });
  expect(strengths()).toEqual([0, 0, 4, 8]);
  changeSettings({ sensitivity: 0.5, deadZone: 0.45 });
  expect(strengths()).toEqual([0, 0, 0, 8]);
});

test('a game that is played by the focus keeps the menus’ keys and buttons, whatever is stored', () => {
  const peek = { id: 'peek', player: 0, type: 0, keys: ['KeyP'], buttons: [2] };
  use([peek]);
  changeSettings({ 'keys:peek': ['Enter'], 'pad:peek': ['button-0'] });
  expect(remapped(peek)).toMatchObject({ keys: ['KeyP'], buttons: [2] });
});

test('a control that loses its only button to a choice from another mode takes the one given up', () => {
  const item = { id: 'item', player: 0, type: 2, keys: ['KeyX'], buttons: [4] };
  remap('pad', drift, 'button-4');
  use([...all, item]);
  expect([remapped(drift).buttons, remapped(item).buttons]).toEqual([[4], [0]]);
});

test.each(GAMES)(
  'no remapping in $id leaves a control of any mode without an input of its own',
  async (game) => {
    const presentation = await loadPresentation(game);
    const modes = [
      ...new Map(
        allOptions(game)
          .map((options) => presentation.controls(options, peopleIn(seatsOf(game, { options })).length))
          .map((set) => [set.map(({ id }) => id).join(), set]),
      ).values(),
    ];
    const anyHardware = fc.constantFrom('keys', 'pad');
    const choice = fc.record({
      mode: fc.nat(),
      control: fc.nat(),
      input: fc.nat(),
      hardware: anyHardware,
      isImported: fc.boolean(),
    });
    const pick = (list, number) => list[number % list.length];

    function choose({ mode, hardware, isImported, ...numbers }) {
      const set = pick(
        modes.filter(({ length }) => length),
        mode,
      );
      const control = pick(set, numbers.control);
      const input = pick(
        modes.flat().flatMap((each) => inputsOf(hardware, each)),
        numbers.input,
      );
      use(set);
      if (isImported || inputsOf(hardware, control).length === 0)
        return changeSettings({ [`${hardware}:${control.id}`]: [input] });
      remap(hardware, control, input);
      expect(inputsOf(hardware, remapped(control))).toEqual([input]);
    }

    function expectOwnInputs(hardware, set) {
      use(set);
      for (const control of set) {
        const own = inputsOf(hardware, remapped(control));
        const rivals = set.filter((other) => other !== control && sharesHardware(hardware, other, control));
        const taken = rivals.flatMap((rival) => inputsOf(hardware, remapped(rival)));
        // A small set of keys has none for some of Canyon Rally's controls.
        expect(own.filter(Boolean).length > 0, control.id).toBe(inputsOf(hardware, control).length > 0);
        expect(own.filter((input) => taken.includes(input))).toEqual([]);
      }
    }

    const property = fc.property(fc.array(choice, { maxLength: 20, size: 'max' }), (choices) => {
      resetPreferences();
      choices.forEach(choose);
      for (const set of modes) for (const hardware of ['keys', 'pad']) expectOwnInputs(hardware, set);
    });
    fc.assert(property, { seed: 1876, numRuns: 40 });
  },
  60_000,
);
