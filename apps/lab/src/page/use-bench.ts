import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Bench } from '../rig/bench.ts';
import type { Exhibit } from '../rig/exhibit.ts';
import { fit, show } from './screen.ts';
import { prefersReducedMotion } from './settings.ts';
import { useFrames, useOnScreen } from './use-frames.ts';

const SLOW_MOTION = 0.25;

/** What the page shows of a bench in words. It changes a few times a second, while the pictures change every frame. */
const statusOf = (exhibit: Exhibit, bench?: Bench) => ({
  exact: bench?.readings('exact') ?? [],
  naive: bench?.readings('naive') ?? [],
  down: exhibit.controls.map((control) => bench?.isDown(control) ?? false),
  isDemo: bench?.isDemo ?? true,
  isStalled: bench?.isStalled ?? false,
});

/** Runs an exhibit on the canvases inside `stage`, from when it is first seen and only while it is on screen. */
export function useBench(exhibit: Exhibit, stage: RefObject<HTMLElement | null>) {
  const bench = useRef<Bench | undefined>(undefined);
  const isOnScreen = useOnScreen(stage);
  const [isPaused, setPaused] = useState(prefersReducedMotion);
  const [isSlow, setSlow] = useState(false);
  const [status, setStatus] = useState(() => statusOf(exhibit));
  const canvases = () => stage.current!.querySelectorAll('canvas');

  function opened() {
    if (!bench.current) (bench.current = new Bench(exhibit)).advance(exhibit.demo.still);
    return bench.current;
  }

  function refresh() {
    canvases().forEach((canvas, index) => show(canvas, exhibit, opened().lanes[index]));
    const next = statusOf(exhibit, opened());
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

  useFrames(isOnScreen && !isPaused, (dt) => {
    opened().advance(isSlow ? dt * SLOW_MOTION : dt);
    refresh();
  });

  /** Whatever the visitor does also sets a paused exhibit going. */
  function act(action: (opened: Bench) => void) {
    action(opened());
    setPaused(false);
    refresh();
  }

  return {
    ...status,
    isPaused,
    isSlow,
    togglePause: () => setPaused(!isPaused),
    toggleSlow: () => setSlow(!isSlow),
    poke: (command: string, value?: number) => act((live) => live.poke(command, value)),
    hitch: () => act((live) => live.hitch()),
    restart: () => act(() => (bench.current = new Bench(exhibit))),
  };
}
