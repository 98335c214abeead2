import type { Control } from '../input/control.ts';
import { lastDevice } from '../input/device.ts';
import { keyName } from '../input/key-names.ts';
import { remapped } from '../input/remap.ts';

const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS', '↑', '↓', '←', '→'];

function namesOf({ keys, buttons = [], stick }: Control, onPad: boolean): string[] {
  if (!onPad) return keys.map(keyName);
  const tilt = stick ? [`Stick ${(stick.axis % 2 ? '↑↓' : '←→')[stick.sign < 0 ? 0 : 1]}`] : [];
  return [...tilt, ...buttons.map((button) => BUTTON_NAMES[button] ?? `Button ${button}`)];
}

/** The key or pad button that works a control, for the device in use; nothing on a touch screen. */
export function Prompt({ control, all = false }: { control: Control; all?: boolean }) {
  if (lastDevice.value === 'touch') return null;
  const onPad = lastDevice.value === 'pad';
  return namesOf(remapped(control), onPad)
    .slice(0, all ? undefined : 1)
    .map((name) => (
      <kbd key={name} class={onPad ? 'pad' : undefined}>
        {name}
      </kbd>
    ));
}
