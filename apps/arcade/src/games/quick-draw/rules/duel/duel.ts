import { entitiesWith } from '@sundown/core';
import { addComponent, addEntity } from 'bitecs';
import { levelIn } from '../../../common/seating.ts';
import { MOST_SEATS, type Setup } from '../../../contract.ts';
import { addPlayer, createBase, playersOf } from '../base/base.ts';
import type { DuelRound } from '../base/result.ts';
import { REFLEXES, RIVALS, type Reflexes } from './rivals.ts';
import type { Call, Trick } from './tricks.ts';

export const ROUNDS_TO_WIN = 3;
/** A match of the Trick Duel goes to whoever leads after this many rounds. */
export const MOST_TRICKS = 10;
/** How often a round of the ladder gives its signal again after it was seen and paused. */
export const SIGNALS_FORGIVEN = 1;
/** After this many rounds in a row in which nobody fired, the players have evidently left. */
export const SILENT_ROUNDS = 3;

/** Milliseconds. */
export const PACE = {
  entrance: 1800,
  /** Added to the entrance of a round with a trick, to take in its rule. */
  rule: 2600,
  earliestSignal: 1500,
  latestSignal: 4500,
  /** A trick's first call comes sooner, as more may follow. */
  latestCall: 2600,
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
  /** When the round starts, or started. */
  opensAt: number;
  /** When the round started or was last resumed. Earlier presses count for nothing. */
  liveFrom: number;
  /** How often this round of the ladder was paused with its signal on the screen. */
  signalsPaused: number;
  /** The rival's rung on the ladder, or null among several seats. */
  rival: number | null;
  rivalsBeaten: number;
  /** The rule of this round, from its entrance on. A plain duel has none. */
  trick: Trick | undefined;
  /** Those made since `liveFrom`, and when the last one was. */
  calls: Call[];
  calledAt: number;
}

/** One seat alone climbs the ladder from `firstRival`, who stands where a second seat would. */
export function createDuel(setup: Setup, firstRival: number, hasTricks: boolean) {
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
  const flow: DuelFlow = {
    phase: 'entrance',
    rounds: [],
    opensAt: 0,
    liveFrom: 0,
    signalsPaused: 0,
    rival: length === 1 ? firstRival : null,
    rivalsBeaten: 0,
    trick: undefined,
    calls: [],
    calledAt: 0,
  };
  return {
    mode: 'duel' as const,
    ...base,
    hasTricks,
    Duellist,
    /** Tags a computer that has chosen when to answer this signal. */
    Aiming: {},
    /** The entity whose timer gives the signal. */
    signalTimer: addEntity(base.world),
    flow: Object.assign(base.flow, flow),
  };
}

export type Duel = ReturnType<typeof createDuel>;

export const winsOf = (duel: Duel) => playersOf(duel).map((duellist) => duel.Duellist.wins[duellist]);

export const computersOf = ({ world, Computer }: Duel) => entitiesWith(world, Computer);

export const hasPressed = ({ Duellist }: Duel, duellist: number) => Duellist.pressedAt[duellist] < Infinity;

export function reflexesOf({ Player, seats, flow }: Duel, computer: number): Reflexes {
  const seat = seats.at(Player.seat[computer]);
  return seat ? REFLEXES[levelIn(seat)] : RIVALS[flow.rival!];
}

/** The ladder's rival has no seat to name a character. */
export const characterOf = ({ seats, flow }: Duel, seat: number) => seats.at(seat)?.character ?? RIVALS[flow.rival!].id;

/** Those against the present rival, replayed ones too. */
export const roundsOfMatch = ({ rounds, rival }: Pick<DuelFlow, 'rounds' | 'rival'>) =>
  rounds.filter((round) => round.rival === rival);

/** Whether the last round that was judged ended its match. */
export function isMatchOver(duel: Duel): boolean {
  const { phase } = duel.flow;
  if (phase === 'entrance' || phase === 'live') return false;
  return winsOf(duel).includes(ROUNDS_TO_WIN) || (duel.hasTricks && roundsOfMatch(duel.flow).length === MOST_TRICKS);
}

/** The seat that has won the match. Null while it goes on, or if it ended level. */
export function matchWinnerOf(duel: Duel): number | null {
  const wins = winsOf(duel);
  const most = Math.max(...wins);
  return isMatchOver(duel) && wins.indexOf(most) === wins.lastIndexOf(most) ? wins.indexOf(most) : null;
}
