import { clamp, type Action } from '@sundown/core';
import { FULL_PRESS } from '../../contract.ts';
import type { Input } from './components.ts';
import { Act, CONTROLS, releasedControls, type Controls } from './controls.ts';
import { DRIFT, START } from './tuning.ts';

export function createInput(): Input {
  const [held, pressed] = [releasedControls(), releasedControls()];
  return {
    held,
    pressed,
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
  input.pressed[control] = value;
  if (control === 'item') input.keepsStick = false;
  // The drift key revs too, for those who have no accelerator to press.
  if (control !== 'accelerate' && control !== 'drift') return;
  const isCalm = Math.abs(at - input.revvedAt) >= START.calm;
  if (at >= START.from && at <= START.to && isCalm) input.timedStart = true;
  input.revvedAt = at;
}

/** Forgets all that was timed by a race's clock, which means nothing in the next race. */
export function carryOver(input: Input) {
  Object.assign(input, createInput(), { held: input.held, autoAccelerate: input.autoAccelerate });
}

/** Takes an action from a log that may hold anything. */
export function applyAction(input: Input, { type, value }: Action, at: number) {
  const strength = Number.isFinite(value) ? clamp(Math.round(value), 0, FULL_PRESS) : 0;
  if (type === Act.autoAccelerate) input.autoAccelerate = strength > 0;
  else if (Number.isInteger(type) && CONTROLS[type]) setControl(input, CONTROLS[type], strength, at);
}

/** A pause lets go of every control, and resuming presses again those that are still down. Neither is the player's doing. */
export function applyPausedAction(input: Input, action: Action, at: number) {
  const { revvedAt, timedStart, held } = input;
  const { item, drift } = held;
  applyAction(input, action, at);
  if (action.type === Act.accelerate) Object.assign(input, { revvedAt, timedStart });
  if (item > held.item) input.keepsStick = true;
  if (drift > held.drift) input.keepsDriftUntil = at + DRIFT.pauseGrace;
}

/** Where the driver wants the wheel, from −1 (left) to 1 (right). */
export const steeringOf = ({ held }: Input) => (held.right - held.left) / FULL_PRESS;
