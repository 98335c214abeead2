import { Pad, type Control } from '../../input/control.ts';
import type { QuickDrawOptions } from './rules/modes.ts';

const LANE_CONTROLS: readonly Control[] = [
  { lane: 'left', keys: ['Digit1', 'ArrowLeft'], buttons: [Pad.west, Pad.left] },
  { lane: 'middle', keys: ['Digit2', 'ArrowDown'], buttons: [Pad.south, Pad.down] },
  { lane: 'right', keys: ['Digit3', 'ArrowRight'], buttons: [Pad.east, Pad.right] },
].map(({ lane, ...inputs }, type) => ({
  id: `quick-draw/${lane}`,
  player: 0,
  type,
  label: () => `Shoot ${lane}`,
  ...inputs,
}));

/** Spread over the keyboard in the order in which the duellists stand. */
const DUEL_KEYS = {
  1: [['Space', 'Digit1', 'ArrowDown']],
  2: [['KeyA'], ['KeyL']],
  3: [['KeyA'], ['KeyB'], ['KeyL']],
  4: [['KeyQ'], ['KeyC'], ['KeyM'], ['KeyP']],
};

/** One for each lane, or for each person in a duel. */
export function controlsFor({ mode, players }: QuickDrawOptions): readonly Control[] {
  if (mode !== 'duel') return LANE_CONTROLS;
  return DUEL_KEYS[players].map((keys, player) => ({
    id: `quick-draw/duel/${player + 1}-of-${players}`,
    player,
    type: 0,
    label: () => 'Fire',
    keys,
    buttons: [Pad.south, Pad.rightTrigger],
  }));
}
