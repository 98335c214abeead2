import { axisInput, buttonInput, type Hardware, type Input } from './assign.ts';
import { lastDevice } from './device.ts';
import { menuPads } from './focus.ts';
import { connectedPads, isStartDown } from './pads.ts';

/** How far a button or an axis must move to count as chosen. */
const CLEAR_MOVE = 0.6;
/** Milliseconds after which it gives up, since an unusual pad may have no Start to cancel with. */
const PAD_TIMEOUT = 6000;

function padInputs(rest: Map<string, number>): Input[] {
  return connectedPads().flatMap(({ index, buttons, axes }) => {
    // Triggers and hats of unusual pads rest far from 0, so it is the move that counts.
    const moved = (name: string, value: number) => {
      const key = `${index} ${name}`;
      if (!rest.has(key) || Math.abs(value) < 0.1) rest.set(key, value);
      return Math.abs(value) > CLEAR_MOVE && Math.abs(value - rest.get(key)!) > CLEAR_MOVE;
    };
    return [
      ...buttons.flatMap(({ value }, button) => (moved(`button ${button}`, value) ? buttonInput(button) : [])),
      ...axes.flatMap((tilt, axis) => (moved(`axis ${axis}`, tilt) ? axisInput(axis, tilt) : [])),
    ];
  });
}

/**
 * Waits for the next key, pad button or stick that `accepts` allows. Escape, Start or a click gives nothing. Returns the
 * way to cancel.
 */
export function captureInput(
  accepts: (input: Input, hardware: Hardware) => boolean,
  done: (pressed?: { hardware: Hardware; input: Input }) => void,
): () => void {
  const listening = new AbortController();
  const rest = new Map<string, number>();
  const deadline = lastDevice.value === 'pad' ? performance.now() + PAD_TIMEOUT : Infinity;
  let frame = 0;

  function cancel() {
    menuPads.areIgnored = false;
    listening.abort();
    cancelAnimationFrame(frame);
  }
  function finish(pressed?: { hardware: Hardware; input: Input }) {
    cancel();
    done(pressed);
  }
  function poll() {
    const input = padInputs(rest).find((pressed) => accepts(pressed, 'pad'));
    if (isStartDown() || performance.now() > deadline) finish();
    else if (input) finish({ hardware: 'pad', input });
    else frame = requestAnimationFrame(poll);
  }
  function onKey(event: KeyboardEvent) {
    if (event.code === 'Tab') return finish();
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.code === 'Escape') finish();
    else if (!event.repeat && accepts(event.code, 'keys')) finish({ hardware: 'keys', input: event.code });
  }

  menuPads.areIgnored = true;
  addEventListener('keydown', onKey, { capture: true, signal: listening.signal });
  addEventListener('pointerdown', () => finish(), { signal: listening.signal });
  poll();
  return cancel;
}
