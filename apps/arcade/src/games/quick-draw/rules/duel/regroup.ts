import { playersOf } from '../base/base.ts';
import { phaseEndedAt, setTimer } from '../base/timers.ts';
import { isMatchOver, PACE, roundsOfMatch, type Duel } from './duel.ts';
import { pickTrick } from './tricks.ts';

/** Milliseconds from the entrance to the start of the round, besides those for a trick's rule. */
export const entranceOf = (roundsPlayed: number) => (roundsPlayed === 0 ? PACE.entrance : PACE.rest / 2);

export function beginEntrance(duel: Duel, at: number) {
  const { flow, random, hasTricks } = duel;
  const played = flow.rounds.map(({ trick }) => trick);
  if (hasTricks) flow.trick = pickTrick(random, played);
  flow.phase = 'entrance';
  flow.opensAt = at + entranceOf(roundsOfMatch(flow).length) + (hasTricks ? PACE.rule : 0);
  setTimer(duel, duel.phaseTimer, flow.opensAt);
}

/** Stands everyone up again, and brings on the next rival if the last is beaten. */
export function regroup(duel: Duel) {
  const at = phaseEndedAt(duel, 'rest');
  if (at === undefined) return;
  if (isMatchOver(duel)) {
    duel.flow.rival!++;
    for (const duellist of playersOf(duel)) duel.Duellist.wins[duellist] = 0;
  }
  beginEntrance(duel, at);
  duel.events.push({ type: 'gather' });
}
