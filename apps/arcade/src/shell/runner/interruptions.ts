import { stampOf } from '../../input/stamp.ts';
import { PauseReason } from '../../play/pause-reason.ts';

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
