import type { Text } from '../messages/catalogue.ts';
import type { Controller } from './controller.ts';
import type { Role } from './key-sets.ts';

/** One thing that a player can press. It reaches the rules as an action whose value is how hard it is pressed. */
export interface Control {
  /** The name under which its remapping is stored, so it never changes, and no other game has it: `pairs/peek`. */
  id: string;
  /** Which of the people at this screen has it. */
  player: number;
  /** The action's type. Without one it never reaches the rules or the log, and a view asks `inputRouter.isHeld`. */
  type?: number;
  /** What the setup calls it: `Steer left`. */
  label: Text;
  /** Physical keys, as `KeyboardEvent.code`. */
  keys: readonly string[];
  /** Which key of a set works it, for someone who has joined with one. `any` suits a game of one button. */
  role?: Role | 'any';
  /** The only thing that works it, where several have joined. The runner sets it, so ask `remapped(control)`. */
  controller?: Controller;
  /** Buttons of a standard pad. Each player has one pad; a lone player has them all. */
  buttons?: readonly number[];
  /** One direction of a standard pad's axis. */
  stick?: { axis: number; sign: -1 | 1 };
  /** True if it acts for as long as it is held, so that a key held through a start or a pause counts at once. */
  continuous?: boolean;
  /** True if its keys and pad buttons work only while the screen has a button for it, such as Retire. */
  onOffer?: boolean;
}

/** Buttons of the standard pad, by position. Start always pauses. */
export const Pad = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;
