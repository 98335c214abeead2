import type { Action, Command } from '../replay/action.ts';

export type TimedCommand = Command & { readonly at: number };

/** The action that a command becomes once `steps` have run: it takes its own step, or if it is late, the next. */
export function place(
  { at, player, type, value }: TimedCommand,
  steps: number,
  stepLength: number,
  maxLate: number,
): Action {
  const step = Math.max(Math.floor(at / stepLength), steps);
  return { step, at: Math.max(at, Math.ceil(step * stepLength - maxLate)), player, type, value };
}

/** A step's actions, in an order that does not depend on whose link was quicker. */
export const inOrder = (actions: readonly Action[]) =>
  actions.toSorted((first, second) => first.at - second.at || first.player - second.player);

/** Actions by the step that they wait for. */
export type Schedule = Map<number, Action[]>;

export function addTo(schedule: Schedule, action: Action) {
  if (!schedule.get(action.step)?.push(action)) schedule.set(action.step, [action]);
}
