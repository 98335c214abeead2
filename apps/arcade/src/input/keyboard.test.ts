import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { controlsFor as lanesFor } from '../games/quick-draw/controls.ts';
import { controlsFor as racingFor } from '../games/rally/hud/controls.ts';
import { listenToKeys } from './keyboard.ts';
import { inputRouter } from './router.ts';
import { changeSettings, resetPreferences } from './testing/preferences.ts';

const NOW = 60_000;

let page, listening, controls, sent;

/** Presses a key and lets it go. True if the browser may still act on it. */
function press(code, key, timeStamp = NOW) {
  const send = (type) => {
    const event = Object.assign(new Event(type, { cancelable: true }), { code, key });
    return page.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  };
  return [send('keydown'), send('keyup')].every(Boolean);
}

const pressed = () => sent.map(({ type }) => controls.find((control) => control.type === type).label());

beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('document', { activeElement: null, querySelector: () => null });
  vi.spyOn(performance, 'now').mockReturnValue(NOW);
  resetPreferences();
  listening = new AbortController();
  controls = lanesFor({ mode: 'classic' });
  sent = [];
  listenToKeys(() => controls, listening.signal);
  inputRouter.connect(({ type, value }, stamp) => value && sent.push({ type, stamp }), 0);
});
afterEach(() => listening.abort());

test.each([
  ['the number pad', 'Numpad3', '3'],
  ['the number pad without Num Lock', 'Numpad3', 'PageDown'],
  ['the number pad’s arrow', 'Numpad6', 'ArrowRight'],
  ['a layout with its digits elsewhere', 'Digit4', '3'],
  ['a keyboard on the screen', '', '3'],
  ['AZERTY without Shift', 'Digit3', '"'],
])('a lane is shot from %s', (_, code, key) => {
  press(code, key);
  expect(pressed()).toEqual(['Shoot right']);
});

test('a key that was chosen for a control comes before the digit on it', () => {
  changeSettings({ 'keys:quick-draw/left': ['Numpad3'] });
  press('Numpad3', '3');
  expect(pressed()).toEqual(['Shoot left']);
});

test('a press keeps its own time stamp, unless that can’t be true', () => {
  const untrue = [0, -1, NaN, undefined, NOW + 500, Date.UTC(2026, 0), 12];
  for (const stamp of [NOW - 900, ...untrue]) press('Digit1', '1', stamp);
  expect(sent.map(({ stamp }) => stamp)).toEqual([NOW - 900, ...untrue.map(() => NOW)]);
});

test('a key taken in a time trial works in a race, where it was another control’s', () => {
  changeSettings({ 'keys:rally/alone/spur': ['KeyX'] });
  controls = racingFor({ mode: 'race' }, 1);
  press('KeyX', 'x');
  press('KeyE', 'e');
  expect(pressed()).toEqual(['Spur', 'Item']);
});

test('after the finish, typing opens no search, and the menu’s keys are its own', () => {
  controls = racingFor({ mode: 'versus' }, 2);
  inputRouter.disconnect(NOW);
  expect([press('Slash', '/'), press('Quote', "'")]).toEqual([false, false]);
  expect([press('Space', ' '), press('ArrowUp', 'ArrowUp'), press('Tab', 'Tab')]).toEqual([true, true, true]);
});

test('Space answers a question in play, though it is also a control', () => {
  controls = racingFor({ mode: 'cup' }, 1);
  document.activeElement = { hasAttribute: (name) => name === 'data-confirm' };
  expect(press('Space', ' ')).toBe(true);
  expect(sent).toEqual([]);
});
