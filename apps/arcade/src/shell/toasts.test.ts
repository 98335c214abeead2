import { afterEach, expect, test, vi } from 'vitest';
import { announce } from '../ui/announce.ts';
import { toast, toastBadges } from './toasts.tsx';

vi.mock('../audio/audio.ts', () => ({ playSound: vi.fn() }));
vi.mock('../ui/announce.ts', () => ({ announce: vi.fn() }));
afterEach(() => vi.useRealTimers());

test('a message that takes a badge’s place gets its own full time, and the next badge waits', () => {
  vi.useFakeTimers();
  const shown = () => announce.mock.calls.flat();
  toastBadges(['Deputy', 'Marshal'].map((name) => ({ name, emblem: 'star' })));
  vi.advanceTimersByTime(3400);
  toast({ title: 'Copied', text: 'Paste it.' });
  vi.advanceTimersByTime(3400);
  expect(shown()).toEqual(['Badge earned: Deputy', 'Copied: Paste it.']);
  vi.advanceTimersByTime(100);
  expect(shown().at(-1)).toBe('Badge earned: Marshal');
});
