import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fit } from './screen.ts';
import { prefersReducedMotion } from './settings.ts';
import { useFrames, useOnScreen } from './use-frames.ts';

interface Options<Subject, Status> {
  /** Makes it as it is first seen: some way into its demo. */
  open(): Subject;
  restart(): Subject;
  draw(canvas: HTMLCanvasElement, subject: Subject, index: number): void;
  /** What the page shows in words, as JSON data. The page renders only when that changes. */
  statusOf(subject?: Subject): Status;
  speed?: number;
}

/** Runs something on the canvases inside `stage`, from when it is first seen and only while it is on screen. */
export function useLive<Subject extends { advance(dt: number): void }, Status>(
  stage: RefObject<HTMLElement | null>,
  options: Options<Subject, Status>,
) {
  const subject = useRef<Subject | undefined>(undefined);
  const isOnScreen = useOnScreen(stage);
  const [isPaused, setPaused] = useState(prefersReducedMotion);
  const [status, setStatus] = useState(() => options.statusOf());
  const canvases = () => stage.current!.querySelectorAll('canvas');
  const opened = () => (subject.current ??= options.open());

  function refresh() {
    canvases().forEach((canvas, index) => options.draw(canvas, opened(), index));
    const next = options.statusOf(opened());
    setStatus((before) => (JSON.stringify(before) === JSON.stringify(next) ? before : next));
  }

  useEffect(() => {
    if (!isOnScreen) return undefined;
    const observer = new ResizeObserver(() => {
      canvases().forEach(fit);
      refresh();
    });
    observer.observe(stage.current!);
    return () => observer.disconnect();
  }, [isOnScreen]);

  function change(action: (live: Subject) => void, shouldPause = isPaused) {
    action(opened());
    setPaused(shouldPause);
    refresh();
  }

  useFrames(isOnScreen && !isPaused, (dt) => {
    opened().advance(dt * (options.speed ?? 1));
    refresh();
  });

  return {
    status,
    isOnScreen,
    isPaused,
    change,
    /** Changes it, and sets it going if it was paused. */
    act: (action: (live: Subject) => void) => change(action, false),
    /** Changes it, and pauses it. */
    hold: (action: (live: Subject) => void) => change(action, true),
    togglePause: () => setPaused(!isPaused),
    restart: () => change(() => (subject.current = options.restart()), false),
  };
}
