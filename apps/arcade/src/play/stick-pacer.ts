import type { Command } from '@sundown/core';
import { FULL_PRESS } from '../games/contract.ts';

/** Milliseconds between two strengths of a control that is partly pressed. */
const PACE = 96;

/**
 * A stick has a new strength in nearly every frame, and a room's log holds only so many. So a move from one strength to
 * another short of full may wait, and only the latest is sent. A press, a release and full strength never wait.
 */
export function createStickPacer(held: readonly number[], send: (command: Command, stamp: number) => void) {
  const controls = new Map<string, { value: number; sentAt: number; waiting?: Command }>();
  const keyOf = ({ player, type }: Command) => `${player} ${type}`;

  function pass(command: Command, stamp: number) {
    controls.set(keyOf(command), { value: command.value, sentAt: stamp });
    send(command, stamp);
  }

  return {
    send(this: void, command: Command, stamp: number) {
      const { type, value } = command;
      const last = controls.get(keyOf(command));
      const isPartial = held.includes(type) && value > 0 && value < FULL_PRESS;
      if (isPartial && last?.value && stamp - last.sentAt < PACE) last.waiting = command;
      else pass(command, stamp);
    },
    frame(now: number) {
      for (const { waiting, sentAt } of controls.values()) if (waiting && now - sentAt >= PACE) pass(waiting, now);
    },
  };
}
