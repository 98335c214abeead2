import { clamp } from '@sundown/core';
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The page's own slow frames count for no more than this, in ms, so that only the button makes a hitch. */
const LONGEST_FRAME = 100;

export function useOnScreen(element: RefObject<Element | null>) {
  const [isOnScreen, setOnScreen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => setOnScreen(changes.at(-1)!.isIntersecting));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [element]);
  return isOnScreen;
}

/** Calls `onFrame` with each frame's length while `isActive`, and asks for no frames otherwise. */
export function useFrames(isActive: boolean, onFrame: (dt: number) => void) {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    let previous = performance.now();
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current(clamp(now - previous, 0, LONGEST_FRAME));
      previous = now;
    });
    return () => cancelAnimationFrame(request);
  }, [isActive]);
}
