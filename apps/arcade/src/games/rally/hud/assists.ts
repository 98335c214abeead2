import { signal } from '@preact/signals';
import type { Control } from '../../../input/control.ts';
import { controllerOf } from '../../../input/controls-in-use.ts';
import { deviceOf } from '../../../input/device.ts';
import { padOf } from '../../../input/gamepads.ts';
import { preferences } from '../../../input/preferences.ts';
import { remapped } from '../../../input/remap.ts';
import type { PlayerControls } from './controls.ts';

/** Whether someone with a mouse has asked for the driving buttons. It lasts from one race to the next. */
export const buttonsWanted = signal(false);

const drivesByMouse = (player: number) => buttonsWanted.value && !controllerOf(player);

export const showsButtons = ({ accelerate: { player } }: PlayerControls) =>
  deviceOf(player) === 'touch' || drivesByMouse(player);

/** Whether its player has a key or a pad for it. A small set of keys lacks some. */
export const isBound = (control: Control) =>
  remapped(control).keys.length > 0 ||
  controllerOf(control.player)?.kind === 'pad' ||
  padOf(control.player) !== undefined;

/** Follows the setting, where a mouse counts as touch, since it holds only one button. Keys with no accelerator always get it. */
export function acceleratesItself(controls: PlayerControls): boolean {
  const choice = preferences.value.autoAccelerate;
  if (showsButtons(controls)) return choice !== 'never';
  return choice === 'always' || !isBound(controls.accelerate);
}
