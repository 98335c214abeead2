import { removeComponent } from 'bitecs';
import { playersOf } from '../base/base.ts';
import { phaseEndedAt, setTimer } from '../base/timers.ts';
import { cancel } from '../cues/cue.ts';
import { computersOf, PACE, reflexesOf, type Duel } from './duel.ts';

/** Takes back the signal, and whatever the computers meant to do about it. */
export function cancelSignal(duel: Duel) {
  duel.timers.remove(duel.signalTimer);
  for (const duellist of playersOf(duel)) {
    cancel(duel, duellist);
    removeComponent(duel.world, duellist, duel.Aiming);
  }
}

export function awaitSignal(duel: Duel, from: number, { computersMayJump }: { computersMayJump: boolean }) {
  const { random, flow } = duel;
  const wait = random.int(PACE.earliestSignal, flow.trick ? PACE.latestCall : PACE.latestSignal);
  cancelSignal(duel);
  setTimer(duel, duel.signalTimer, from + wait);
  flow.liveFrom = from;
  flow.calls = [];
  for (const computer of computersMayJump ? computersOf(duel) : []) {
    if (!random.chance(reflexesOf(duel, computer).falseStarts)) continue;
    setTimer(duel, computer, from + random.int(PACE.earliestSignal / 2, wait - 1));
  }
}

export function openRound(duel: Duel) {
  const at = phaseEndedAt(duel, 'entrance');
  if (at === undefined) return;
  const { flow } = duel;
  const duellists = playersOf(duel);
  flow.phase = 'live';
  const { rival, trick } = flow;
  flow.rounds.push({ times: duellists.map(() => null), winner: null, rival, ...(trick && { trick }) });
  for (const duellist of duellists) duel.Duellist.pressedAt[duellist] = Infinity;
  flow.signalsPaused = 0;
  awaitSignal(duel, at, { computersMayJump: true });
  duel.events.push({ type: 'start' });
}
