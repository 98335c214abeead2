import { expect, test, vi } from 'vitest';
import { onEnterKey } from './enter-key.ts';

test.each([
  ['Enter', { key: 'Enter', keyCode: 13 }, 1],
  ['another key', { key: 'a', keyCode: 65 }, 0],
  ['the Enter that settles a Japanese word', { key: 'Enter', keyCode: 229, isComposing: true }, 0],
  ['the same in Safari', { key: 'Enter', keyCode: 229, isComposing: false }, 0],
])('%s in a field', (_, event, times) => {
  const [act, preventDefault] = [vi.fn(), vi.fn()];
  onEnterKey(act)({ ...event, preventDefault });
  expect([act.mock.calls.length, preventDefault.mock.calls.length]).toEqual([times, times]);
});
