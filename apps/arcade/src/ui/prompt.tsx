import type { Control } from '../input/control.ts';
import { deviceOf } from '../input/device.ts';
import { padOf } from '../input/gamepads.ts';
import { remapped } from '../input/remap.ts';
import { keyName, padInputNames } from './input-names.ts';

/** In a game of one button a whole set of keys works it, which would fill the line. */
const MOST_LISTED = 3;

/** The key or pad button that works a control, for its player's device; nothing on a touch screen. */
export function Prompt({ control, all = false }: { control: Control; all?: boolean }) {
  if (deviceOf(control.player) === 'touch') return null;
  const pad = padOf(control.player);
  const chosen = remapped(control);
  // A keyboard has no room for every player, so a control may have only pad buttons.
  const isOnPad = chosen.controller ? chosen.controller.kind === 'pad' : pad !== undefined || chosen.keys.length === 0;
  const names = isOnPad ? padInputNames(chosen, !pad || pad.mapping === 'standard') : chosen.keys.map(keyName);
  return names.slice(0, all ? MOST_LISTED : 1).map((name) => (
    <kbd key={name} class={isOnPad ? 'pad' : undefined} translate={false}>
      {name}
    </kbd>
  ));
}
