import { computed, type ReadonlySignal } from '@preact/signals';
import { assignInputs, inputsOf, sharesHardware, type Hardware, type Input } from './assign.ts';
import type { Control } from './control.ts';
import { controlsInUse } from './controls-in-use.ts';
import { preferences } from './preferences.ts';

/** Stored values of any other form are ignored. */
const INPUT_FORMS = { keys: /^[A-Z]\w+$/, pad: /^(button-\d+|axis-\d+-(plus|minus))$/ };
const HARDWARE = ['keys', 'pad'] as const;

/** A control that comes with no input of some hardware can't be given one: there would be too few to go round. */
export const canUse = (hardware: Hardware, control: Control) => inputsOf(hardware, control).length > 0;

/** Each set of keys has its own choices. */
const nameOf = (hardware: Hardware, { id, controller }: Control) =>
  `${hardware}:${controller?.kind === 'keys' ? `${id}/${controller.set}` : id}` as const;

function choiceOf(hardware: Hardware, control: Control): readonly Input[] {
  const chosen = preferences.value.inputs[nameOf(hardware, control)]?.value;
  return Array.isArray(chosen) && canUse(hardware, control)
    ? chosen.filter((input) => INPUT_FORMS[hardware].test(input))
    : [];
}

function withInputs(control: Control, keys: readonly Input[], padInputs: readonly Input[]): Control {
  const pad = padInputs.map((input) => input.split('-'));
  const axis = pad.find(([kind]) => kind === 'axis');
  return {
    ...control,
    keys,
    buttons: pad.filter(([kind]) => kind === 'button').map(([, button]) => Number(button)),
    stick: axis && { axis: Number(axis[1]), sign: axis[2] === 'minus' ? -1 : 1 },
  };
}

function remapAll(controls: readonly Control[]) {
  const [keys, pad] = HARDWARE.map((hardware) =>
    assignInputs(hardware, controls, (control) => choiceOf(hardware, control)),
  );
  return new Map(
    controls.map((control) => [control.id, withInputs(control, keys.get(control.id)!, pad.get(control.id)!)]),
  );
}

const remappedSets = new WeakMap<readonly Control[], ReadonlySignal<Map<string, Control>>>();

/** The control with the player's own keys and buttons. Every frame asks, so it is kept until the preferences change. */
export function remapped(control: Control): Control {
  const controls = controlsInUse();
  let all = remappedSets.get(controls);
  if (!all) remappedSets.set(controls, (all = computed(() => remapAll(controls))));
  return all.value.get(control.id) ?? control;
}

/** The settings that give `input` to `control`. Another that had it keeps its other inputs, or else takes the ones given up. */
export function remapping(hardware: Hardware, control: Control, input: Input) {
  const besidesInput = (owner: Control) => inputsOf(hardware, remapped(owner)).filter((other) => other !== input);
  const change = { [nameOf(hardware, control)]: [input] };
  for (const other of controlsInUse()) {
    const claimsIt = [...choiceOf(hardware, other), ...inputsOf(hardware, remapped(other))].includes(input);
    if (other.id === control.id || !sharesHardware(hardware, other, control) || !claimsIt) continue;
    const left = besidesInput(other);
    change[nameOf(hardware, other)] = left.length > 0 ? left : besidesInput(control);
  }
  return change;
}

/** The settings that give `controls` their own inputs back. */
export const defaultMapping = (controls: readonly Control[]): Record<string, Input[]> =>
  Object.fromEntries(
    controls.flatMap((control) =>
      HARDWARE.filter((hardware) => canUse(hardware, control)).map((hardware) => [nameOf(hardware, control), []]),
    ),
  );
