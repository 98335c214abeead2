import type { Command, Simulation } from '@sundown/core';
import type { EventOf, Setup } from './contract.ts';
import type { RefereeRules } from './referee-rules.ts';

type LineUp = Pick<Setup, 'options' | 'seats'>;

/** What a game gives an online room. Its rules know that they are in one by `isOnline` on a person's seat. */
export interface RoomRules<Sim extends Simulation = Simulation> {
  /** The options that a host may choose, by key. The first value of each is the usual one. */
  offers: Readonly<Record<string, readonly string[]>>;
  /** Makes the options and the seats agree, so that a replay's description is true. */
  adapt?(this: void, lineUp: LineUp): LineUp;
  /** Whether a page may send this. All share one run, so refuse whatever would fail the game's audit. */
  allows(command: Command, simulation: Sim): boolean;
  /** Whether the game has something for this seat's person to do. Only then can they be idle. */
  awaits(simulation: Sim, seat: number): boolean;
  /** Milliseconds of being awaited, added up since the seat's last command, after which the computer takes it. */
  idleAfter: number;
  /**
   * The types of command whose value lasts until the next. The rules hear of none while the computer has the seat, so
   * the latest of each is given again when it hands back. A page that has just loaded lets go of them all.
   */
  held: readonly number[];
  /** The type of command that leaves the game. One that comes while the computer has the seat is given as it hands back. */
  retires?: number;
  /** The most that a press's time may lie before its step: `LATE_PRESS` unless given, and at most `LATEST_DELIVERY`. */
  maxLate?: number;
  /** What makes an event the same one after a rollback, so that it sounds once. Leave out all that a correction may change. */
  identify?(this: void, event: EventOf<Sim>): string;
  /** For a game whose seed gives something away. It is then refereed, and not predicted. */
  referee?: RefereeRules<Sim>;
}
