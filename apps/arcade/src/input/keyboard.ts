import { FULL_PRESS } from '../games/contract.ts';
import type { Control } from './control.ts';
import { isQuestionOpen } from './focus.ts';
import { isAvailable } from './pressable.ts';
import { remapped } from './remap.ts';
import { switchboard } from './switchboard.ts';

/** Feeds the keys of `controls()` to the switchboard until `signal` aborts. */
export function listenToKeys(controls: () => readonly Control[], signal: AbortSignal) {
  function controlFor({ code, key }: KeyboardEvent) {
    if (key === 'Enter' && isQuestionOpen()) return undefined;
    return controls().find((control) => remapped(control).keys.includes(code) && isAvailable(control));
  }

  function onDown(event: KeyboardEvent) {
    const control = controlFor(event);
    if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
    // Or Space would also press whichever button has the focus.
    if (switchboard.connected) event.preventDefault();
    if (!event.repeat || control.continuous)
      switchboard.press(`key ${event.code}`, control, FULL_PRESS, event.timeStamp);
  }

  function onUp(event: KeyboardEvent) {
    if (switchboard.connected && controlFor(event)) event.preventDefault();
    // macOS reports no release for a key let go while Cmd was down.
    if (event.key === 'Meta') switchboard.releaseAll('key', event.timeStamp);
    else switchboard.release(`key ${event.code}`, event.timeStamp);
  }

  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal });
  addEventListener('blur', (event) => switchboard.releaseAll('', event.timeStamp), { signal });
  signal.addEventListener('abort', () => switchboard.releaseAll('', performance.now()));
}
