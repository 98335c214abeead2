import { tween } from '@sundown/core';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../audio/audio.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { useFrames } from '../../../ui/use-frames.ts';

/** Milliseconds before the first line, and for each. */
const COUNT_UP = { delay: 300, line: 380 };

/** How many of `lines` have been counted so far, with the fraction of the next. Any press skips to the end. */
export function useCountUp(lines: number): { counted: number; skip(this: void): void } {
  const [age, setAge] = useState(prefersReducedMotion() ? Infinity : 0);
  const counted = tween(age, { delay: COUNT_UP.delay, duration: lines * COUNT_UP.line, to: lines });
  const skip = () => setAge(Infinity);
  const line = Math.ceil(counted);

  useFrames((elapsed) => counted < lines && setAge((before) => before + elapsed));

  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown', 'padpress'])
      addEventListener(type, skip, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    // Each line sounds a whole tone above the last.
    if (line > 0) playSound('tally', { rate: 2 ** ((line - 1) / 6) });
  }, [line]);

  return { counted, skip };
}
