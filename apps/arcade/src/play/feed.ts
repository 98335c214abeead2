import type { Action, Command, Simulation } from '@sundown/core';

/** A game as far as nothing can change it any more. */
export interface Confirmed {
  readonly actions: readonly Action[];
  readonly steps: number;
  /** Undefined until the game is over. */
  readonly result: object | undefined;
}

/** What a frame brought. */
export interface Advance {
  /** For the view. A feed that predicts may be wrong about them. */
  events: readonly unknown[];
  /** Those that are certain, each given once. Only these may reach the profile. */
  confirmedEvents: readonly unknown[];
  /** The very objects that earlier frames gave as `events`, and that did not happen. */
  withdrawn?: readonly unknown[];
  /** Guesses that are kept out of `events` until they are confirmed. */
  unconfirmed?: readonly unknown[];
}

/** Whoever gives the rules their actions: this device, the autopilot, a stored run or a room. Times in arguments are real. */
export interface Feed {
  readonly simulation: Simulation;
  /** The seats whose actions come from this device, in the order of their controls. */
  readonly localSeats: readonly number[];
  readonly confirmed: Confirmed;
  /** Play time at the last frame. */
  readonly time: number;
  /** How far the last frame lies into the next step, from 0 to 1. */
  readonly alpha: number;
  start(now: number): void;
  frame(this: void, now: number): Advance;
  /** Ignores a command for any seat but the local ones. */
  send(command: Command, stamp: number): void;
  pause(stamp: number, reason: number): void;
  resume(stamp: number): void;
  setSpeed(speed: number): void;
  /** Runs to the end without waiting, where no one has anything left to do. */
  skipToEnd?(): void;
  /** Goes towards a play time, as far as it can within a frame. True once it is there. */
  seek?(time: number): boolean;
}
