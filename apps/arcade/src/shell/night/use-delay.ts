import { useRef } from 'preact/hooks';
import { useFrames } from '../../ui/use-frames.ts';

/** A hidden tab has no frames, and must not come back to find the wait over. */
const LONGEST_FRAME = 1000;

/** Calls `then` once, when `isRunning` has been true for `delay` ms of frames. */
export function useDelay(delay: number, isRunning: boolean, then: () => void) {
  const waited = useRef(0);
  useFrames((elapsed) => {
    const before = waited.current;
    waited.current = isRunning ? before + Math.min(elapsed, LONGEST_FRAME) : 0;
    if (before < delay && waited.current >= delay) then();
  });
}
