import { phaseEndedAt, setTimer } from '../cues/clocks.ts';
import { cancel } from '../cues/cue.ts';
import { PACE, type Duel } from './duel.ts';
import { RIVALS } from './rivals.ts';

export function awaitSignal(duel: Duel, from: number, { rivalMayJump }: { rivalMayJump: boolean }) {
  const { random, seats, signal, rival } = duel;
  const wait = random.int(PACE.earliestSignal, PACE.latestSignal);
  for (const entity of [signal, ...seats]) cancel(duel, entity);
  setTimer(duel, signal, from + wait);
  duel.liveFrom = from;
  if (rival !== null && rivalMayJump && random.chance(RIVALS[rival].falseStarts)) {
    setTimer(duel, seats[1], from + random.int(PACE.earliestSignal / 2, wait - 1));
  }
}

export function openRound(duel: Duel) {
  const at = phaseEndedAt(duel, 'entrance');
  if (at === undefined) return;
  duel.phase = 'live';
  duel.rounds.push({ times: duel.seats.map(() => null), winner: null, rival: duel.rival });
  for (const duellist of duel.seats) duel.Duellist.pressedAt[duellist] = Infinity;
  duel.signalsPaused = 0;
  awaitSignal(duel, at, { rivalMayJump: true });
  duel.events.push({ type: 'start' });
}
