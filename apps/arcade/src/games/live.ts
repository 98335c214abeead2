import type { Simulation } from '@sundown/core';
import type { EventOf, Options } from './contract.ts';
import type { View, ViewSetup } from './presentation.ts';

export interface LiveView<O extends Options = Options, Sim extends Simulation = Simulation> extends View<O, Sim> {
  /** Runs after each step of the rules, also one that a rollback runs again. `time` is the play time at its end. */
  stepped?(time: number): void;
}

/** How a game is drawn from a guess. Only a room's page loads it, as the export `live` of the game's `live.ts`. */
export interface Live<O extends Options = Options, Sim extends Simulation = Simulation> {
  /** True for an event that would mislead if it were guessed wrong. The view gets it only once the server has confirmed it. */
  needsConfirming(event: EventOf<Sim>, setup: ViewSetup<O>): boolean;
  /** In place of the presentation's. */
  createView?(this: void, setup: ViewSetup<O>): LiveView<O, Sim>;
}

/** Whether a seat's presses reach this screen late, so that what comes of them can only be guessed. */
export const isElsewhere = ({ seats, shown }: ViewSetup, seat: number) =>
  !seats[seat].computer && !shown.includes(seat);
