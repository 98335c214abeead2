import { cancel, takeDue, setTimer } from '../showdown.ts';
import { PACE, ROUNDS_TO_WIN, winsOf, type Duel } from './duel.ts';
import { RIVALS } from './rivals.ts';

/** Times the rival's rung, counted from 1. */
const POINTS_A_RUNG = 1000;
/** After this many rounds in a row in which nobody fired, the players have evidently left. */
const SILENT_ROUNDS = 3;

function finish(duel: Duel, winner: number | null) {
  const { ledger, shots, rounds, rivalsBeaten } = duel;
  duel.result = { mode: 'duel', score: ledger.total, shots, rounds, wins: winsOf(duel), winner, rivalsBeaten };
}

function isAbandoned({ rounds }: Duel): boolean {
  const silent = rounds.slice(-SILENT_ROUNDS).filter(({ times }) => times.every((time) => time === null));
  return silent.length === SILENT_ROUNDS;
}

/** Ends the duel when a match is won, unless the ladder has another rival. */
export function closeRound(duel: Duel) {
  const at = duel.phase === 'decided' ? takeDue(duel, duel.director) : undefined;
  if (at === undefined) return;
  const winner = winsOf(duel).indexOf(ROUNDS_TO_WIN);
  const beaten = winner === 0 ? duel.rival : null;
  if (beaten !== null) {
    duel.rivalsBeaten++;
    duel.ledger.add('rivals', POINTS_A_RUNG * (beaten + 1));
  }
  if (winner >= 0 && (beaten === null || beaten === RIVALS.length - 1)) return finish(duel, winner);
  if (isAbandoned(duel)) return finish(duel, null);
  for (const entity of [duel.signal, ...duel.seats]) cancel(duel, entity);
  duel.phase = 'rest';
  setTimer(duel, duel.director, at + PACE.rest / 2);
}

/** Stands everyone up again, and brings on the next rival if the last is beaten. */
export function regroup(duel: Duel) {
  const at = duel.phase === 'rest' ? takeDue(duel, duel.director) : undefined;
  if (at === undefined) return;
  const isNewMatch = duel.rival !== null && winsOf(duel).includes(ROUNDS_TO_WIN);
  if (isNewMatch) {
    duel.rival!++;
    for (const duellist of duel.seats) duel.Duellist.wins[duellist] = 0;
  }
  duel.phase = 'entrance';
  setTimer(duel, duel.director, at + (isNewMatch ? PACE.entrance : PACE.rest / 2));
  duel.events.push({ type: 'gather' });
}
