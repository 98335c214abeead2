import { tween } from '@sundown/core';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../audio/audio.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';

/** Milliseconds before the first line, and for each. */
const TALLY = { delay: 300, line: 380 };

/** How many of `lines` have been counted so far, with the fraction of the next. Any press skips to the end. */
export function useTally(lines: number): { counted: number; skip(this: void): void } {
  const [counted, setCounted] = useState(prefersReducedMotion() ? lines : 0);
  const isDone = counted === lines;
  const skip = () => setCounted(lines);
  const line = Math.ceil(counted);

  useLayoutEffect(() => {
    if (isDone) return undefined;
    const start = performance.now();
    let request = requestAnimationFrame(function count(now) {
      const reached = tween(now - start, { delay: TALLY.delay, duration: lines * TALLY.line, to: lines });
      setCounted((before) => Math.max(before, reached));
      request = requestAnimationFrame(count);
    });
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown', 'padpress'])
      addEventListener(type, skip, { signal: listening.signal });
    return () => {
      cancelAnimationFrame(request);
      listening.abort();
    };
  }, [isDone]);

  useLayoutEffect(() => {
    // Each line sounds a whole tone above the last.
    if (line > 0) playSound('tally', { rate: 2 ** ((line - 1) / 6) });
  }, [line]);

  return { counted, skip };
}
