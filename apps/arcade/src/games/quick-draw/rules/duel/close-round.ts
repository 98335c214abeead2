import { phaseEndedAt, setTimer } from '../cues/clocks.ts';
import { cancel } from '../cues/cue.ts';
import type { DuelResult } from '../result.ts';
import { PACE, ROUNDS_TO_WIN, SILENT_ROUNDS, winsOf, type Duel } from './duel.ts';
import { RIVALS } from './rivals.ts';

/** Times the rival's rung, counted from 1. */
const POINTS_A_RUNG = 1000;

export function resultOf(duel: Duel, winner: number | null = null): DuelResult {
  const { ledger, shots, rounds, rivalsBeaten } = duel;
  return { mode: 'duel', score: ledger.total, shots, rounds, wins: winsOf(duel), winner, rivalsBeaten };
}

function isAbandoned({ rounds }: Duel): boolean {
  const silent = rounds.slice(-SILENT_ROUNDS).filter(({ times }) => times.every((time) => time === null));
  return silent.length === SILENT_ROUNDS;
}

/** Ends the duel when a match is won, unless the ladder has another rival. */
export function closeRound(duel: Duel) {
  const at = phaseEndedAt(duel, 'decided');
  if (at === undefined) return;
  const winner = winsOf(duel).indexOf(ROUNDS_TO_WIN);
  const beaten = winner === 0 ? duel.rival : null;
  if (beaten !== null) {
    duel.rivalsBeaten++;
    duel.ledger.add('rivals', POINTS_A_RUNG * (beaten + 1));
  }
  if (winner >= 0 && (beaten === null || beaten === RIVALS.length - 1)) duel.result = resultOf(duel, winner);
  else if (isAbandoned(duel)) duel.result = resultOf(duel);
  if (duel.result) return;
  for (const entity of [duel.signal, ...duel.seats]) cancel(duel, entity);
  duel.phase = 'rest';
  setTimer(duel, duel.director, at + PACE.rest / 2);
}
