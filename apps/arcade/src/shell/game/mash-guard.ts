import { useLayoutEffect, useState } from 'preact/hooks';
import type { Press } from '../../input/presses.ts';
import { stampOf } from '../../input/stamp.ts';

/** Presses closer together than this are one burst. */
const BURST_GAP = 400;

/**
 * A player who is still hammering away when the results appear must not dismiss them. Returns a capturing click
 * handler that swallows each click of a burst that began before `since`.
 */
export function useMashGuard(since: () => number) {
  const [burst] = useState({ began: -Infinity, last: -Infinity });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const note = (event: Event) => {
      // A pad that lies on its stick repeats for ever, and would keep the burst going.
      if ((event as CustomEvent<Press | undefined>).detail?.isRepeat) return;
      const stamp = stampOf(event);
      if (stamp - burst.last > BURST_GAP) burst.began = stamp;
      burst.last = stamp;
    };
    for (const type of ['keydown', 'pointerdown', 'padpress'])
      addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [burst]);

  return (click: Event) => {
    if (burst.began >= since() || stampOf(click) - burst.last > BURST_GAP) return;
    click.preventDefault();
    click.stopPropagation();
  };
}
