import { FULL_PRESS } from '../games/contract.ts';
import type { Control } from './control.ts';
import { isQuestionOpen } from './focus.ts';
import { isAvailable } from './pressable.ts';
import { setControlsInUse } from './controls-in-use.ts';
import { remapped } from './remap.ts';
import { stampOf } from './stamp.ts';
import { inputRouter } from './router.ts';

/** A key goes by its position, or else stands in for the key that bears the same digit or name. */
const codesOf = ({ code, key }: KeyboardEvent) => [
  code,
  key.replace(/^(?=\d$)/, 'Digit'),
  code.replace(/^Numpad(?=\d)/, 'Digit'),
];

/** Firefox starts a search on `/` and `'`, or on any letter if it is set to. */
const startsSearch = ({ key, target }: KeyboardEvent) =>
  /^\S$/u.test(key) && (target as HTMLInputElement).type !== 'text';

/** Feeds the keys of `controls()` to the input router until `signal` aborts. */
export function listenToKeys(controls: () => readonly Control[], signal: AbortSignal) {
  function controlFor(event: KeyboardEvent) {
    // A Space that is still held from play repeats, and must not answer the question.
    const isAnswer = event.key === 'Enter' || (event.key === ' ' && !event.repeat);
    if (isAnswer && isQuestionOpen()) return undefined;
    const available = controls().filter(isAvailable);
    return codesOf(event)
      .flatMap((code) => available.filter((control) => remapped(control).keys.includes(code)))
      .at(0);
  }

  function onDown(event: KeyboardEvent) {
    // A browser that fills in a form sends a plain event.
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = controlFor(event);
    // Or Space would also press whichever button has the focus.
    if ((control && inputRouter.connected) || startsSearch(event)) event.preventDefault();
    if (control && (!event.repeat || control.continuous))
      inputRouter.press(`key ${event.code}`, control, FULL_PRESS, stampOf(event));
  }

  function onUp(event: KeyboardEvent) {
    if (inputRouter.connected && event.key && controlFor(event)) event.preventDefault();
    // macOS reports no release for a key let go while Cmd was down.
    if (event.key === 'Meta') inputRouter.releaseAll('key', stampOf(event));
    else inputRouter.release(`key ${event.code}`, stampOf(event));
  }

  setControlsInUse(controls, signal);
  addEventListener('keydown', onDown, { signal });
  addEventListener('keyup', onUp, { signal });
  addEventListener('blur', (event) => inputRouter.releaseAll('', stampOf(event)), { signal });
  signal.addEventListener('abort', () => inputRouter.releaseAll('', performance.now()));
}
