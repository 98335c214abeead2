import type { Command, Simulation } from '@sundown/core';
import type { EventOf } from './contract.ts';

/** What a game with secrets gives its referee. The referee and each page's mirror of the game both ask it. */
export interface RefereeRules<Sim extends Simulation = Simulation> {
  /** Wipes all that a player could not see from the state. Stepping on from there must never make a secret up. */
  hide(simulation: Sim): void;
  /** Whether a command counts in the next step. No other is logged, so that none can fail the game's audit. */
  takes(command: Command, simulation: Sim): boolean;
  /** Whether it matters at what time this seat presses. The game then runs no further than that seat's screen has. */
  isOnTheClock(simulation: Sim, seat: number): boolean;
  /** Whether a player has to see this event to go on, so that its journey must cost them no time. */
  isNews(event: EventOf<Sim>): boolean;
  /** The play time until which the commands of a page with these seats are kept waiting. */
  notBefore?(simulation: Sim, seats: readonly number[]): number;
  /**
   * For a game of reactions. A page then plays its own presses at once, so their outcome must need no secret. A press
   * whose time can't be explained is void. In any other game it counts at the earliest time that can.
   */
  cues?: {
    /** The values of the `SHOWN` actions that this seat owes. */
    unshown(simulation: Sim, seat: number): readonly number[];
    /** Whether its screen is counting from a cue, so that its clock must run on untouched. */
    isTiming(simulation: Sim, seat: number): boolean;
  };
}

/** An event of the referee's own: a press that does not count. */
export interface Voided {
  type: 'void';
  seat: number;
  /** `late` if the link held it up for longer than a referee waits, and `unexplained` if its time is not believed. */
  reason: 'late' | 'unexplained';
}
