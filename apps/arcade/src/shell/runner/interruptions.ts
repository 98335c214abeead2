import { stampOf } from '../../input/stamp.ts';

/** Why play stopped. The number is the value of the logged action. */
export const PauseReason = { player: 0, hidden: 1, unfocused: 2, graphics: 3, pad: 4, continued: 5 } as const;
export type PauseReason = (typeof PauseReason)[keyof typeof PauseReason];

/** Calls `pause` whenever the player can no longer see or steer the game. */
export function watchInterruptions(pause: (reason: PauseReason, stamp: number) => void, signal: AbortSignal) {
  const on = (type: string, reason: PauseReason, when = () => true) =>
    addEventListener(type, (event) => when() && pause(reason, stampOf(event)), { signal, capture: type !== 'blur' });
  on('visibilitychange', PauseReason.hidden, () => document.hidden);
  on('pagehide', PauseReason.hidden);
  on('blur', PauseReason.unfocused);
  on('webglcontextlost', PauseReason.graphics);
  on('gamepaddisconnected', PauseReason.pad);
}
