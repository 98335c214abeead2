import { inputRouter } from '../../input/router.ts';

/** Milliseconds without a pad's press after which the screen may sleep. */
const IDLE = 120_000;
/** Milliseconds between two searches of the page. */
const LOOKS_EVERY = 250;

let lock: Promise<WakeLockSentinel | undefined> | undefined;
let lastPadUse = -Infinity;
let lastLook = -Infinity;

function release() {
  void lock?.then((sentinel) => sentinel?.release());
  lock = undefined;
}

// The browser takes the lock back from a hidden tab, so the next look must ask again.
addEventListener('visibilitychange', release);

const isWatching = () =>
  document.querySelector('[data-watching]') !== null ||
  (document.body.dataset.screen === 'playing' &&
    !inputRouter.connected &&
    !document.querySelector('.replay-bar[data-held]'));

/** Keys and touches keep a screen awake by themselves. A pad, a running replay and a room's watcher don't. Call it in every frame. */
export function keepAwake(now: number, isPadInUse: boolean) {
  if (isPadInUse) lastPadUse = now;
  if (now - lastLook < LOOKS_EVERY) return;
  lastLook = now;
  if (now - lastPadUse > IDLE && !isWatching()) release();
  // A device that is saving power refuses, and is left to sleep.
  else lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
}
