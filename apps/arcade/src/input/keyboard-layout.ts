import { signal } from '@preact/signals';

/** What is printed on this keyboard's keys, as far as the browser tells or the player has typed. */
const printed = signal<ReadonlyMap<string, string>>(new Map());

/** Digits are printed on the top row of every layout, even where they need Shift. */
const variesByLayout = (code: string) => !/^(Digit|Numpad|Space)/.test(code);

/** Undefined for a key that is the same on every layout, or that is not known yet. */
export const printedOn = (code: string) => (variesByLayout(code) ? printed.value.get(code)?.toUpperCase() : undefined);

export function learnKeyboardLayout() {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => (printed.value = new Map([...layout, ...printed.value])),
    // Refused inside a frame; the names are then learnt from typing, as in other browsers.
    () => {},
  );
  const learn = ({ code, key, shiftKey, altKey }: KeyboardEvent) => {
    if (key?.length !== 1 || shiftKey || altKey || printed.value.get(code) === key) return;
    printed.value = new Map(printed.value).set(code, key);
  };
  // Before the remapper, which keeps the key to itself.
  addEventListener('keydown', learn, true);
}
