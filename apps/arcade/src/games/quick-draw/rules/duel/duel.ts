import { entitiesWith } from '@sundown/core';
import { addComponent, addEntity } from 'bitecs';
import { MOST_SEATS, type Setup } from '../../../contract.ts';
import { addPlayer, createBase, playersOf } from '../base/base.ts';
import type { DuelRound } from '../base/result.ts';
import { setTimer } from '../base/timers.ts';
import { REFLEXES, RIVALS, type Reflexes } from './rivals.ts';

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

interface Duellist {
  wins: number[];
  /** When it pressed in this round, or Infinity. */
  pressedAt: number[];
}

interface DuelFlow {
  phase: 'entrance' | 'live' | 'decided' | 'rest';
  /** The last is the one in play, or just played. */
  rounds: DuelRound[];
  /** When the round started or was last resumed. Earlier presses count for nothing. */
  liveFrom: number;
  /** How often this round of the ladder was paused with its signal on the screen. */
  signalsPaused: number;
  /** The rival's rung on the ladder, or null among several seats. */
  rival: number | null;
  rivalsBeaten: number;
}

/** One seat alone climbs the ladder from `firstRival`, who stands where a second seat would. */
export function createDuel(setup: Setup, firstRival: number) {
  const { length } = setup.seats;
  if (length < 1 || length > MOST_SEATS) throw new Error(`A duel has 1 to ${MOST_SEATS} seats, not ${length}.`);
  const base = createBase(setup);
  const Duellist: Duellist = { wins: [], pressedAt: [] };
  for (let seat = 0; seat < Math.max(length, 2); seat++) {
    const duellist = addPlayer(base, seat, seat >= length || setup.seats[seat].computer !== undefined);
    addComponent(base.world, duellist, Duellist);
    Duellist.wins[duellist] = 0;
    Duellist.pressedAt[duellist] = Infinity;
  }
  setTimer(base, base.phaseTimer, PACE.entrance);
  const rival = length === 1 ? firstRival : null;
  const flow: DuelFlow = { phase: 'entrance', rounds: [], liveFrom: 0, signalsPaused: 0, rival, rivalsBeaten: 0 };
  return {
    ...base,
    mode: 'duel' as const,
    Duellist,
    /** Tags a computer that has chosen when to answer this signal. */
    Aiming: {},
    /** The entity whose timer gives the signal. */
    signalTimer: addEntity(base.world),
    flow: { ...base.flow, ...flow },
  };
}

export type Duel = ReturnType<typeof createDuel>;

export const winsOf = (duel: Duel) => playersOf(duel).map((duellist) => duel.Duellist.wins[duellist]);

export const computersOf = ({ world, Computer }: Duel) => entitiesWith(world, Computer);

export const hasPressed = ({ Duellist }: Duel, duellist: number) => Duellist.pressedAt[duellist] < Infinity;

export function reflexesOf({ Player, seats, flow }: Duel, computer: number): Reflexes {
  const seat = seats.at(Player.seat[computer]);
  return seat ? REFLEXES[seat.computer ?? 'normal'] : RIVALS[flow.rival!];
}

/** Those against the present rival, replayed ones too. */
export const roundsOfMatch = ({ rounds, rival }: Pick<DuelFlow, 'rounds' | 'rival'>) =>
  rounds.filter((round) => round.rival === rival);
