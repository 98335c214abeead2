// What keys and pad buttons are called on the screen.
import { Pad, type Control } from '../input/control.ts';
import { printedOn } from '../input/keyboard-layout.ts';
import { t } from '../messages/ui.ts';

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  // On the number pad.
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '/',
  Decimal: '.',
};

/** The standard pad's buttons, as they are marked in every language. */
const BUTTON_MARKS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', '', '', 'LS', 'RS', '↑', '↓', '←', '→'];

/** `code` is a `KeyboardEvent.code`. A rare key goes by that. */
export function keyName(code: string): string {
  const [, numpadKey] = /^Numpad(.+)/.exec(code) ?? [];
  if (numpadKey) return t('key.numpad', { key: keyName(numpadKey) });
  return printedOn(code) ?? SYMBOLS[code] ?? (t.phrase({ id: `key.${code}` }) || code.replace(/^(Key|Digit)/, ''));
}

export function buttonName(button: number, isStandard: boolean): string {
  if (isStandard && button === Pad.select) return t('pad.select');
  if (isStandard && button === Pad.start) return t('pad.start');
  return (isStandard && BUTTON_MARKS[button]) || t('pad.button', { number: button + 1 });
}

/** On a pad without the standard layout, buttons go by their numbers. */
export function padInputNames({ buttons = [], stick }: Control, isStandard: boolean): string[] {
  const tilt = stick ? [t('pad.stick', { arrow: (stick.axis % 2 ? '↑↓' : '←→')[stick.sign < 0 ? 0 : 1] })] : [];
  return [...tilt, ...buttons.map((button) => buttonName(button, isStandard))];
}
