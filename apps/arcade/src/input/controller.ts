import * as v from 'valibot';
import { KEY_SET_NAMES } from './key-sets.ts';

export const Controller = v.variant('kind', [
  /** `number` tells pads of one model apart. Unlike the browser's index, it outlasts unplugging and a reload. */
  v.object({ kind: v.literal('pad'), model: v.string(), number: v.number() }),
  v.object({ kind: v.literal('keys'), set: v.picklist(KEY_SET_NAMES) }),
  /** The part of the screen that a game gives their seat. A mouse works it too. */
  v.object({ kind: v.literal('touch') }),
  /** Of someone who has not joined by a press: the game's own keys, a spare pad and touch. */
  v.object({ kind: v.literal('usual') }),
]);

/** What one person plays with. It is plain data, to be stored as JSON. */
export type Controller = v.InferOutput<typeof Controller>;
export type PadController = Extract<Controller, { kind: 'pad' }>;

export const TOUCH: Controller = { kind: 'touch' };
export const USUAL: Controller = { kind: 'usual' };

/** The sets of keys that none of these is. There is always one, as there are more sets than seats. */
export const spareKeySets = (taken: readonly (Controller | undefined)[]) =>
  KEY_SET_NAMES.filter((set) => !taken.some((controller) => isSameController(controller, { kind: 'keys', set })));

/** Whether both are one pad, or one set of keys. The screen has a part for everyone, so touches never are. */
export function isSameController(a: Controller | undefined, b: Controller | undefined): boolean {
  if (a?.kind === 'pad' && b?.kind === 'pad') return a.model === b.model && a.number === b.number;
  return a?.kind === 'keys' && b?.kind === 'keys' && a.set === b.set;
}
