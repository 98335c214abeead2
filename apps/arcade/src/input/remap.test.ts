import { beforeEach, expect, test } from 'vitest';
import { changeSettings } from '../profile/settings.ts';
import { eraseProfile } from '../profile/store.ts';
import { strengthOn } from './gamepads.ts';
import { remap, remapped, resetControls } from './remap.ts';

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

beforeEach(eraseProfile);

test('a key that is taken moves, and leaves no control without one', () => {
  remap('keys', drift, 'KeyA', all);
  expect(keys()).toEqual([['ArrowLeft'], ['KeyA']]);
  remap('keys', drift, 'ArrowLeft', all);
  expect(keys()).toEqual([['KeyA'], ['ArrowLeft']]);
  resetControls(all);
  expect(keys()).toEqual([left.keys, drift.keys]);
});

test('a control is worked out again only after a change', () => {
  const before = remapped(drift);
  expect(remapped(drift)).toBe(before);
  remap('pad', drift, 'button-3', all);
  expect([before.buttons, remapped(drift).buttons]).toEqual([[0], [3]]);
});

test('any axis of an unusual pad can steer', () => {
  remap('pad', left, 'axis-5-plus', all);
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
