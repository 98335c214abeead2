import { Pad, type Control } from './control.ts';

/** By how many play. They are spread over the keyboard in the order of the seats. */
const KEYS = [
  [],
  [['Space', 'Digit1', 'ArrowDown']],
  [['KeyA'], ['KeyL']],
  [['KeyA'], ['KeyB'], ['KeyL']],
  [['KeyQ'], ['KeyC'], ['KeyM'], ['KeyP']],
  [['KeyQ'], ['KeyC'], ['KeyY'], ['KeyM'], ['KeyP']],
  [['KeyQ'], ['KeyC'], ['KeyY'], ['KeyM'], ['KeyP'], ['ArrowRight']],
];

/** One control for each of the people at this screen. Each one's id starts with the `id` of `button`. */
export const oneButtonEach = (people: number, button: Pick<Control, 'id' | 'type' | 'label' | 'continuous'>) =>
  KEYS[people].map((keys, player): Control => ({
    ...button,
    id: `${button.id}/${player + 1}-of-${people}`,
    player,
    keys,
    role: 'any',
    buttons: [Pad.south, Pad.rightTrigger],
  }));
