import { PAUSE } from '@sundown/core';
import { phaseEndedAt, setTimer } from '../cues/clocks.ts';
import { cancel } from '../cues/cue.ts';
import { PACE, type Duel } from './duel.ts';
import { RIVALS } from './rivals.ts';

function awaitSignal(duel: Duel, from: number) {
  const { random, seats, signal, rival } = duel;
  const wait = random.int(PACE.earliestSignal, PACE.latestSignal);
  for (const entity of [signal, ...seats]) cancel(duel, entity);
  setTimer(duel, signal, from + wait);
  duel.liveFrom = from;
  if (rival !== null && random.chance(RIVALS[rival].falseStarts)) {
    setTimer(duel, seats[1], from + random.int(PACE.earliestSignal / 2, wait - 1));
  }
}

export function openRound(duel: Duel) {
  const at = phaseEndedAt(duel, 'entrance');
  if (at === undefined) return;
  duel.phase = 'live';
  duel.rounds.push({ times: duel.seats.map(() => null), winner: null, rival: duel.rival });
  for (const duellist of duel.seats) duel.Duellist.pressedAt[duellist] = Infinity;
  awaitSignal(duel, at);
  duel.events.push({ type: 'start' });
}

/** After a pause the signal comes anew, unless a shot is already waiting to be judged. */
export function restartOnPause(duel: Duel) {
  const isUndecided = duel.phase === 'live' && !duel.deadlines.has(duel.director);
  if (duel.action?.type === PAUSE && isUndecided) awaitSignal(duel, duel.now);
}
