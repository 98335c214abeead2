import { Pad, type Control } from '../../input/control.ts';
import { oneButtonEach } from '../../input/one-button.ts';
import { t } from './messages/play.ts';
import { isDuel, type QuickDrawOptions } from './rules/modes.ts';

const LANE_CONTROLS: readonly Control[] = [
  { lane: 'left' as const, keys: ['Digit1', 'ArrowLeft'], buttons: [Pad.west, Pad.left] },
  { lane: 'middle' as const, keys: ['Digit2', 'ArrowDown'], buttons: [Pad.south, Pad.down] },
  { lane: 'right' as const, keys: ['Digit3', 'ArrowRight'], buttons: [Pad.east, Pad.right] },
].map(({ lane, ...inputs }, type) => ({
  id: `quick-draw/${lane}`,
  player: 0,
  type,
  label: t.later(`control.${lane}`),
  ...inputs,
}));

/** One for each lane, or for each person at this screen in a duel. */
export function controlsFor(options: QuickDrawOptions, people: number): readonly Control[] {
  if (!isDuel(options)) return LANE_CONTROLS;
  return oneButtonEach(people, { id: 'quick-draw/duel', type: 0, label: t.later('control.fire') });
}
