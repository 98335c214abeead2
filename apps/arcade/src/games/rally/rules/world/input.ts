import { clamp, type Action } from '@sundown/core';
import { FULL_PRESS } from '../../../contract.ts';
import type { Input } from './components.ts';
import { ActionType, CONTROLS, releasedControls, type Controls } from './controls.ts';
import { DRIFT, START } from './tuning.ts';

export function createInput(): Input {
  return {
    held: releasedControls(),
    pressed: 0,
    autoAccelerate: false,
    revvedAt: -Infinity,
    timedStart: false,
    keepsStick: false,
    keepsDriftUntil: -Infinity,
  };
}

/** Sets a control, for a person and a computer alike. `at` is on the race clock. */
export function setControl(input: Input, control: keyof Controls, value: number, at: number) {
  const goesDown = value > 0 && input.held[control] === 0;
  input.held[control] = value;
  if (!goesDown) return;
  input.pressed |= 1 << ActionType[control];
  if (control === 'item') input.keepsStick = false;
  // The drift key revs too, for those who have no accelerator to press.
  if (control !== 'accelerate' && control !== 'drift') return;
  const isCalm = Math.abs(at - input.revvedAt) >= START.calm;
  if (at >= START.from && at <= START.to && isCalm) input.timedStart = true;
  input.revvedAt = at;
}

/** What a person holds, and has set. It outlasts a race, and the finish of their kart. */
export type Hands = Pick<Input, 'held' | 'autoAccelerate'>;

/** Puts a kart's controls where these hands have them, without counting that as a press. */
export function takeControls(input: Input, { held, autoAccelerate }: Hands) {
  Object.assign(input, { held: { ...held }, autoAccelerate });
}

export const emptyHands = (): Hands => ({ held: releasedControls(), autoAccelerate: false });

/** A log may hold anything. */
const strengthOf = ({ value }: Action) => (Number.isFinite(value) ? clamp(Math.round(value), 0, FULL_PRESS) : 0);
const controlOf = ({ type }: Action) => (Number.isInteger(type) ? CONTROLS[type] : undefined);

export function moveHands(hands: Hands, action: Action) {
  const control = controlOf(action);
  if (control) hands.held[control] = strengthOf(action);
  else if (action.type === ActionType.autoAccelerate) hands.autoAccelerate = strengthOf(action) > 0;
}

export function applyAction(input: Input, action: Action, at: number) {
  const control = controlOf(action);
  if (control) setControl(input, control, strengthOf(action), at);
  else moveHands(input, action);
}

/** A pause lets go of every control, and resuming presses again those that are still down. Neither is the player's doing. */
export function applyPausedAction(input: Input, action: Action, at: number) {
  const { revvedAt, timedStart, held } = input;
  const { item, drift } = held;
  applyAction(input, action, at);
  if (action.type === ActionType.accelerate) Object.assign(input, { revvedAt, timedStart });
  if (item > held.item) input.keepsStick = true;
  if (drift > held.drift) input.keepsDriftUntil = at + DRIFT.pauseGrace;
}

export const wasPressed = ({ pressed }: Input, control: keyof Controls) =>
  pressed !== 0 && (pressed & (1 << ActionType[control])) !== 0;

/** Where the driver wants the wheel, from −1 (left) to 1 (right). */
export const steeringOf = ({ held }: Input) => (held.right - held.left) / FULL_PRESS;
