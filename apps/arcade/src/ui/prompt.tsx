import type { Control } from '../input/control.ts';
import { lastDevice } from '../input/device.ts';
import { padOf } from '../input/gamepads.ts';
import { keyName } from '../input/key-names.ts';
import type { PadState } from '../input/pads.ts';
import { remapped } from '../input/remap.ts';

const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS', '↑', '↓', '←', '→'];

/** Where a pad's layout is unknown, so are the names of its buttons. */
function namesOn(pad: PadState, { buttons = [], stick }: Control): string[] {
  const names = pad.mapping === 'standard' ? BUTTON_NAMES : [];
  const tilt = stick ? [`Stick ${(stick.axis % 2 ? '↑↓' : '←→')[stick.sign < 0 ? 0 : 1]}`] : [];
  return [...tilt, ...buttons.map((button) => names[button] ?? `Button ${button + 1}`)];
}

/** The key or pad button that works a control, for the device in use; nothing on a touch screen. */
export function Prompt({ control, all = false }: { control: Control; all?: boolean }) {
  if (lastDevice.value === 'touch') return null;
  const pad = padOf(control.player);
  const chosen = remapped(control);
  return (pad ? namesOn(pad, chosen) : chosen.keys.map(keyName)).slice(0, all ? undefined : 1).map((name) => (
    <kbd key={name} class={pad && 'pad'} translate={false}>
      {name}
    </kbd>
  ));
}
