import { createLedger, type Ledger } from '@sundown/core';
import { addComponent, addEntity } from 'bitecs';
import { setTimer } from '../cues/clocks.ts';
import type { DuelRound, Shot } from '../result.ts';
import { createShowdown, type Showdown } from '../showdown.ts';
import type { Switches } from '../versions.ts';

export const ROUNDS_TO_WIN = 3;
/** How often a round of the ladder gives its signal again after it was seen and paused. */
export const SIGNALS_FORGIVEN = 1;
/** After this many rounds in a row in which nobody fired, the players have evidently left. */
export const SILENT_ROUNDS = 3;

/** Milliseconds. */
export const PACE = {
  entrance: 1800,
  earliestSignal: 1500,
  latestSignal: 4500,
  /** How long a signal waits for anyone to fire. */
  window: 2000,
  /** How long after a round is decided the losers' times are still taken. */
  lateTimes: 1000,
  /** From then to the next round, or to the next rival's entrance. */
  rest: 1600,
};

/** Someone in the duel: a person, or the computer in the last seat. */
interface Duellist {
  wins: number[];
  /** When it pressed in this round, or Infinity. */
  pressedAt: number[];
}

export interface Duel extends Showdown {
  readonly mode: 'duel';
  readonly Duellist: Duellist;
  /** The entity in each seat. */
  readonly seats: readonly number[];
  /** Carries the timer and the cue of the signal. */
  readonly signal: number;
  readonly people: number;
  readonly ledger: Ledger<'rounds' | 'rivals'>;
  /** The last is the one in play, or just played. */
  readonly rounds: DuelRound[];
  readonly shots: Shot[];
  phase: 'entrance' | 'live' | 'decided' | 'rest';
  /** When the round started or was last resumed. Earlier presses count for nothing. */
  liveFrom: number;
  /** How often this round of the ladder was paused with its signal on the screen. */
  signalsPaused: number;
  /** The computer's rung on the ladder, or null among people. */
  rival: number | null;
  rivalsBeaten: number;
}

export function createDuel(seed: number, switches: Switches, people: number, firstRival: number): Duel {
  const showdown = createShowdown(seed, switches);
  const { world } = showdown;
  const Duellist: Duellist = { wins: [], pressedAt: [] };
  const seats = Array.from({ length: Math.max(people, 2) }, () => {
    const duellist = addEntity(world);
    addComponent(world, duellist, Duellist);
    Duellist.wins[duellist] = 0;
    Duellist.pressedAt[duellist] = Infinity;
    return duellist;
  });
  setTimer(showdown, showdown.director, PACE.entrance);
  return {
    ...showdown,
    mode: 'duel',
    Duellist,
    seats,
    signal: addEntity(world),
    people,
    ledger: createLedger({ lines: ['rounds', 'rivals'] }),
    rounds: [],
    shots: [],
    phase: 'entrance',
    liveFrom: 0,
    signalsPaused: 0,
    rival: people === 1 ? firstRival : null,
    rivalsBeaten: 0,
  };
}

export const winsOf = ({ seats, Duellist }: Duel) => seats.map((duellist) => Duellist.wins[duellist]);

/** Those against the present rival, replayed ones too. */
export const roundsOfMatch = ({ rounds, rival }: Pick<Duel, 'rounds' | 'rival'>) =>
  rounds.filter((round) => round.rival === rival);
