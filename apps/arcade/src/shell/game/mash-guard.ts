import { useLayoutEffect, useState } from 'preact/hooks';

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
    const note = ({ timeStamp }: Event) => {
      if (timeStamp - burst.last > BURST_GAP) burst.began = timeStamp;
      burst.last = timeStamp;
    };
    for (const type of ['keydown', 'pointerdown', 'padpress'])
      addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [burst]);

  return (click: Event) => {
    if (burst.began >= since() || click.timeStamp - burst.last > BURST_GAP) return;
    click.preventDefault();
    click.stopPropagation();
  };
}
