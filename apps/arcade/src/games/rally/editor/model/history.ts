/** The steps that can be undone, oldest first, and those that can be redone, next first. */
export interface History<State> {
  past: readonly State[];
  present: State;
  future: readonly State[];
}

const MOST_STEPS = 500;

export const startHistory = <State>(present: State): History<State> => ({ past: [], present, future: [] });

export const record = <State>({ past, present }: History<State>, next: State): History<State> => ({
  past: [...past, present].slice(-MOST_STEPS),
  present: next,
  future: [],
});

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  return past.length === 0 ? history : { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  return future.length === 0 ? history : { past: [...past, present], present: future[0], future: future.slice(1) };
}
