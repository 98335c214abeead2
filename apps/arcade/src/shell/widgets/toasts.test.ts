import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { announce } from '../../ui/announce.ts';
import { toast, toastBadges } from './toasts.tsx';

vi.mock('../../audio/audio.ts', () => ({ playSound: vi.fn() }));
vi.mock('../../ui/announce.ts', () => ({ announce: vi.fn() }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
  announce.mockClear();
});

const shown = () => announce.mock.calls.flat();
const badges = (...names) => names.map((name) => ({ name: () => name, emblem: 'star' }));

test('a message that takes a badge’s place gets its own full time, and the next badge waits', () => {
  toastBadges(badges('Deputy'));
  toastBadges(badges('Marshal'));
  vi.advanceTimersByTime(3400);
  toast({ title: 'Copied', text: 'Paste it.' });
  vi.advanceTimersByTime(3400);
  expect(shown()).toEqual(['Badge earned: Deputy', 'Copied: Paste it.']);
  vi.advanceTimersByTime(100);
  expect(shown().at(-1)).toBe('Badge earned: Marshal');
});

test('badges that are earned together share one toast', () => {
  toastBadges([]);
  toastBadges(badges('A', 'B', 'C', 'D', 'E', 'F', 'G'));
  vi.runAllTimers();
  expect(shown()).toEqual(['7 badges earned: A, B, C, D, E, F, G']);
});
