import { useLayoutEffect, useRef } from 'preact/hooks';

/** Calls `tick` on every animation frame, with the real milliseconds since the last. */
export function useFrames(tick: (elapsed: number) => void) {
  const latest = useRef(tick);
  latest.current = tick;
  useLayoutEffect(() => {
    let last = performance.now();
    let frame = requestAnimationFrame(function onFrame(now) {
      frame = requestAnimationFrame(onFrame);
      latest.current(Math.max(0, now - last));
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  }, []);
}
