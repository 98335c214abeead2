import { computed, type ReadonlySignal } from '@preact/signals';
import { changeSettings } from '../profile/settings.ts';
import { profile } from '../profile/store.ts';
import type { Control } from './control.ts';

/** A key's code, or a pad's `button-3`, `axis-2-plus` or `axis-2-minus`. */
export type Input = string;
export type Board = 'keys' | 'pad';

/** Marks a control that was left with nothing, as an empty list means its defaults. */
const NOTHING = 'nothing';

const nameOf = (board: Board, { id }: Control) => `${board}:${id}` as const;

function inputsOf(board: Board, control: Control): readonly Input[] {
  const chosen = profile.value.settings[nameOf(board, control)]?.value;
  if (Array.isArray(chosen) && chosen.length > 0) return chosen.filter((input) => input !== NOTHING);
  if (board === 'keys') return control.keys;
  const { buttons = [], stick } = control;
  return [...buttons.map(buttonInput), ...(stick ? [axisInput(stick.axis, stick.sign)] : [])];
}

export const buttonInput = (button: number) => `button-${button}`;
export const axisInput = (axis: number, tilt: number) => `axis-${axis}-${tilt < 0 ? 'minus' : 'plus'}`;

function withChosenInputs(control: Control): Control {
  const pad = inputsOf('pad', control).map((input) => input.split('-'));
  const axis = pad.find(([kind]) => kind === 'axis');
  return {
    ...control,
    keys: inputsOf('keys', control),
    buttons: pad.filter(([kind]) => kind === 'button').map(([, button]) => Number(button)),
    stick: axis && { axis: Number(axis[1]), sign: axis[2] === 'minus' ? -1 : 1 },
  };
}

const remappings = new WeakMap<Control, ReadonlySignal<Control>>();

/** The control with the player's own keys and buttons. Every frame asks, so it is kept until the profile changes. */
export function remapped(control: Control): Control {
  let remapping = remappings.get(control);
  if (!remapping) remappings.set(control, (remapping = computed(() => withChosenInputs(control))));
  return remapping.value;
}

/** Gives `input` to `control`. Another that had it keeps its other inputs, or else takes the ones given up. */
export function remap(board: Board, control: Control, input: Input, all: readonly Control[]) {
  const givenUp = inputsOf(board, control).filter((other) => other !== input);
  const change = { [nameOf(board, control)]: [input] };
  for (const other of all) {
    const sharesBoard = board === 'keys' || other.player === control.player;
    const inputs = inputsOf(board, other);
    if (other.id === control.id || !sharesBoard || !inputs.includes(input)) continue;
    const left = inputs.filter((kept) => kept !== input);
    change[nameOf(board, other)] = [left, givenUp, [NOTHING]].find((choice) => choice.length > 0)!;
  }
  changeSettings(change);
}

export function resetControls(controls: readonly Control[]) {
  changeSettings(
    Object.fromEntries(
      controls.flatMap((control) => [
        [nameOf('keys', control), []],
        [nameOf('pad', control), []],
      ]),
    ),
  );
}
