import { playersOf, tallyOf } from '../base/base.ts';
import type { DuelResult } from '../base/result.ts';
import { phaseEndedAt, setTimer } from '../base/timers.ts';
import { isMatchOver, matchWinnerOf, PACE, SILENT_ROUNDS, winsOf, type Duel } from './duel.ts';
import { cancelSignal } from './open-round.ts';
import { RIVALS } from './rivals.ts';

/** Times the rival's rung, counted from 1. */
const POINTS_A_RUNG = 1000;

export function resultOf(duel: Duel, winner: number | null = null): DuelResult {
  const { flow, switches } = duel;
  const seats = playersOf(duel)
    .slice(0, duel.seats.length)
    .map((duellist) => tallyOf(duel, duellist));
  // Copies, as a rollback changes the rules' own.
  const rounds = flow.rounds.map((round) => ({ ...round, times: [...round.times] }));
  const tallies = switches.talliesEachSeat ? { seats } : seats[0];
  return { mode: 'duel', ...tallies, rounds, wins: winsOf(duel), winner, rivalsBeaten: flow.rivalsBeaten };
}

function isAbandoned({ flow }: Duel): boolean {
  const silent = flow.rounds.slice(-SILENT_ROUNDS).filter(({ times }) => times.every((time) => time === null));
  return silent.length === SILENT_ROUNDS;
}

/** Ends the duel with its match, unless the ladder has another rival. */
export function closeRound(duel: Duel) {
  const at = phaseEndedAt(duel, 'decided');
  if (at === undefined) return;
  const { flow } = duel;
  const winner = matchWinnerOf(duel);
  const beaten = winner === 0 ? flow.rival : null;
  if (beaten !== null) {
    flow.rivalsBeaten++;
    duel.Player.ledger[playersOf(duel)[0]].add('bonus', POINTS_A_RUNG * (beaten + 1));
  }
  if (isMatchOver(duel) && (beaten === null || beaten === RIVALS.length - 1)) flow.result = resultOf(duel, winner);
  else if (isAbandoned(duel)) flow.result = resultOf(duel);
  if (flow.result) return;
  cancelSignal(duel);
  flow.phase = 'rest';
  setTimer(duel, duel.phaseTimer, at + PACE.rest / 2);
}
