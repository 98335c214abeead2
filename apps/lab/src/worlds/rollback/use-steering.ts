import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const ARROWS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const LETTERS: Partial<Record<string, number>> = { KeyA: -1, KeyD: 1 };

/**
 * Steers by the latest key or button that is still held, and gives a function for buttons: a heading of 0 lets go.
 * Arrows work while `isActive`, unless the focus is on something that uses them. A and D need the focus in `stage`.
 */
export function useSteering(stage: RefObject<HTMLElement | null>, isActive: boolean, steer: (heading: number) => void) {
  const held = useRef(new Map<string, number>()).current;
  const latest = useRef(steer);
  latest.current = steer;

  function hold(source: string, heading: number) {
    if (heading === (held.get(source) ?? 0)) return;
    if (heading) held.set(source, heading);
    else held.delete(source);
    latest.current([...held.values()].at(-1) ?? 0);
  }

  useEffect(() => {
    if (!isActive) return undefined;
    const listening = new AbortController();
    const letGo = () => held.forEach((_, source) => hold(source, 0));
    function press(event: KeyboardEvent) {
      const target = event.target as Element;
      const arrow = target.matches('input, pre') ? undefined : ARROWS[event.code];
      const heading = arrow ?? (stage.current!.contains(target) ? LETTERS[event.code] : undefined);
      if (!heading || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      hold(event.code, heading);
    }
    addEventListener('keydown', press, listening);
    addEventListener('keyup', ({ code }) => hold(code, 0), listening);
    addEventListener('blur', letGo, listening);
    return () => {
      listening.abort();
      letGo();
    };
  }, [isActive]);

  return hold;
}
