import type { Command } from '@sundown/core';
import type { Control } from './control.ts';

type Send = (command: Command, stamp: number) => void;

/** Joins keys, fingers and pads into one strength for each control, and passes the changes to the game in play. */
export function createInputRouter() {
  /** For each source that is down, how hard, and what it presses. */
  const held = new Map<string, { control: Control; strength: number }>();
  /** The last value that the game was given for each control. */
  const reported = new Map<string, Command>();
  const lastSources = new Map<number, string>();
  let send: Send | undefined;

  function report(control: Control, stamp: number, isFreshPress: boolean) {
    if (!send || control.type === undefined) return;
    const sources = [...held.values()].filter((source) => source.control.id === control.id);
    const value = Math.max(0, ...sources.map(({ strength }) => strength));
    if (!isFreshPress && value === (reported.get(control.id)?.value ?? 0)) return;
    const command = { player: control.player, type: control.type, value };
    reported.set(control.id, command);
    send(command, stamp);
  }

  function release(source: string, stamp: number) {
    const control = held.get(source)?.control;
    held.delete(source);
    if (control) report(control, stamp, false);
  }

  return {
    release,
    lastSource: (player: number) => lastSources.get(player),

    isHeld({ id }: Control) {
      for (const { control } of held.values()) if (control.id === id) return true;
      return false;
    },

    press(source: string, control: Control, strength: number, stamp: number) {
      if (!send && !control.continuous) return;
      const before = held.get(source);
      if (before?.control === control && before.strength === strength) return;
      const isFresh = !before;
      if (isFresh) lastSources.set(control.player, source);
      held.set(source, { control, strength });
      report(control, stamp, isFresh && !control.continuous);
    },

    /** Shifts a source that is down to another control, as when a thumb slides. */
    move(source: string, control: Control, stamp: number) {
      const before = held.get(source);
      if (!before || before.control.id === control.id) return;
      held.set(source, { ...before, control });
      report(before.control, stamp, false);
      report(control, stamp, false);
    },

    /** Releases every source whose name starts with `prefix`. */
    releaseAll(prefix: string, stamp: number) {
      for (const source of held.keys()) if (source.startsWith(prefix)) release(source, stamp);
    },

    connect(target: Send, stamp: number) {
      send = target;
      for (const { control } of held.values()) report(control, stamp, false);
    },

    /** The game sees everything let go. Steering that stays held is sent again on the next `connect`. */
    disconnect(stamp: number) {
      for (const command of reported.values()) if (command.value > 0) send?.({ ...command, value: 0 }, stamp);
      for (const [source, { control }] of held) if (!control.continuous) held.delete(source);
      reported.clear();
      lastSources.clear();
      send = undefined;
    },

    /** Whether anyone but the first player has pressed something. */
    get isShared() {
      return [...lastSources.keys()].some((player) => player > 0);
    },

    get connected() {
      return send !== undefined;
    },
  };
}

export const inputRouter = createInputRouter();
