import { Pad, type Control } from './control.ts';

/** A key's code, or a pad's `button-3`, `axis-2-plus` or `axis-2-minus`. */
export type Input = string;
export type Hardware = 'keys' | 'pad';

export const buttonInput = (button: number) => `button-${button}`;
export const axisInput = (axis: number, tilt: number) => `axis-${axis}-${tilt < 0 ? 'minus' : 'plus'}`;

/** Escape and Start pause, Tab moves the focus, and modifiers set off the system's own features. */
const SYSTEM_INPUT = /^(Escape|Tab|Shift|Control|Alt|Meta|OS|CapsLock|F\d|button-9$|$)/;
/** What moves the focus, and presses the button that has it. */
const MENU_INPUTS = new Set([
  'Enter',
  'NumpadEnter',
  'Space',
  ...['Left', 'Right', 'Up', 'Down'].map((way) => `Arrow${way}`),
  ...[Pad.south, Pad.left, Pad.right, Pad.up, Pad.down].map(buttonInput),
  ...[0, 1].flatMap((axis) => [axisInput(axis, -1), axisInput(axis, 1)]),
]);

export function inputsOf(hardware: Hardware, { keys, buttons = [], stick }: Control): readonly Input[] {
  return hardware === 'keys'
    ? keys
    : [...buttons.map(buttonInput), ...(stick ? [axisInput(stick.axis, stick.sign)] : [])];
}

/** True if none of `controls` may have `input`. A game whose defaults have no menu input is played by moving the focus, so it needs them all. */
export function isReserved(input: Input, controls: readonly Control[]): boolean {
  const defaults = controls.flatMap((control) => [...inputsOf('keys', control), ...inputsOf('pad', control)]);
  return SYSTEM_INPUT.test(input) || (MENU_INPUTS.has(input) && !defaults.some((own) => MENU_INPUTS.has(own)));
}

/** There is one keyboard for all, and a pad for each. */
export const sharesHardware = (hardware: Hardware, a: Control, b: Control) =>
  hardware === 'keys' || a.player === b.player;

/**
 * Gives each control at least one input of its own, and returns them by the control's id. Choices can clash, as they
 * are made in other modes and on other devices. A choice beats a default, and the loser takes an input that is spare.
 */
export function assignInputs(
  hardware: Hardware,
  controls: readonly Control[],
  choiceOf: (control: Control) => readonly Input[],
) {
  const claims = controls
    .map((control) => {
      const chosen = choiceOf(control).filter((input) => !isReserved(input, controls));
      const defaults = inputsOf(hardware, control);
      return {
        control,
        defaults,
        isChosen: chosen.length > 0,
        wanted: chosen.length > 0 ? chosen : defaults,
        given: [] as Input[],
      };
    })
    .sort((a, b) => Number(b.isChosen) - Number(a.isChosen));
  type Claim = (typeof claims)[number];
  const rivalsOf = (claim: Claim) => claims.filter(({ control }) => sharesHardware(hardware, control, claim.control));
  const free = (claim: Claim, inputs: readonly Input[]) =>
    inputs.filter((input) => !rivalsOf(claim).some(({ given }) => given.includes(input)));

  for (const claim of claims) claim.given = free(claim, claim.wanted).slice(0, 1);
  for (const claim of claims.filter(({ given, defaults }) => given.length === 0 && defaults.length > 0)) {
    // Defaults never clash, so there are at least as many as there are controls.
    const spare = free(
      claim,
      [claim, ...rivalsOf(claim)].flatMap(({ defaults }) => defaults),
    );
    claim.given = [spare.find((input) => !rivalsOf(claim).some(({ wanted }) => wanted.includes(input))) ?? spare[0]];
  }
  for (const claim of claims) claim.given.push(...free(claim, claim.wanted));
  return new Map(claims.map(({ control, given }) => [control.id, given]));
}
