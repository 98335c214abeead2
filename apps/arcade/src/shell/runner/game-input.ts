import type { ReadonlySignal } from '@preact/signals';
import { createPadReader } from '../../input/gamepads.ts';
import { listenToKeys } from '../../input/keyboard.ts';
import { remapped } from '../../input/remap.ts';
import { inputRouter } from '../../input/router.ts';
import type { Playable } from './playable.ts';

/** Passes keys, touches and pads to the current attempt while it is connected. It listens until `signal` aborts. */
export function createGameInput(attempt: ReadonlySignal<Playable>, signal: AbortSignal) {
  const controls = () => attempt.peek().controls;
  const readPads = createPadReader();
  listenToKeys(controls, signal);
  return {
    connect(stamp: number) {
      const { play, feed } = attempt.peek();
      if (play.watching) return;
      inputRouter.connect(
        (command, at) => feed.send({ ...command, player: feed.localSeats[command.player] }, at),
        stamp,
      );
    },
    disconnect: (stamp: number) => inputRouter.disconnect(stamp),
    readPads: (now: number) => readPads(controls(), now),
    controlsInPlay: () => (inputRouter.connected ? controls().map(remapped) : []),
  };
}
