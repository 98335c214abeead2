import type { Control } from './control.ts';

const NO_CONTROLS: readonly Control[] = [];

let source: (() => readonly Control[]) | undefined;

export const controlsInUse = () => source?.() ?? NO_CONTROLS;

/** Names the controls of the open game until `signal` aborts. Keys and buttons are shared out among them. */
export function setControlsInUse(controls: () => readonly Control[], signal: AbortSignal) {
  source = controls;
  signal.addEventListener('abort', () => source === controls && (source = undefined));
}

/** The controller that alone works this player's controls in the open game, if they have one. */
export const controllerOf = (player: number) =>
  controlsInUse().find((control) => control.player === player)?.controller;
