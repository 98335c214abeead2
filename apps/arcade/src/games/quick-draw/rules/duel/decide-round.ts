import { SHOWN } from '@sundown/core';
import { hasComponent } from 'bitecs';
import { playersOf } from '../base/base.ts';
import { handedOver } from '../base/hand-over.ts';
import { LEAST_POINTS, pointsFor } from '../base/points.ts';
import type { DuelRound } from '../base/result.ts';
import { expiredAt, setTimer } from '../base/timers.ts';
import { windowOpensBy } from '../cues/cue.ts';
import { PACE, type Duel } from './duel.ts';
import { judgeBy } from './time-presses.ts';
import { delayOf } from './tricks.ts';

type Times = DuelRound['times'];

/** The window against which a won round is scored. */
const SCORING_WINDOW = 700;

const bestOf = (times: Times) => Math.min(...times.filter((time) => typeof time === 'number'));

/** The times of the presses made before `at`, and inside their window. Later ones may have arrived already. */
function timesBefore(duel: Duel, at: number): Times {
  const { times } = duel.flow.rounds.at(-1)!;
  return playersOf(duel).map((duellist, seat) => {
    const time = times[seat];
    const isTooSlow = typeof time === 'number' && time >= PACE.window;
    return duel.Duellist.pressedAt[duellist] < at && !isTooSlow ? time : null;
  });
}

/** The seat that wins, null for a round to replay, or undefined while it is still open. */
function winnerOf(times: Times): number | null | undefined {
  const best = bestOf(times) < Infinity ? bestOf(times) : null;
  // The fastest to fire; or, before any shot, all who have not made a false start.
  const leaders = times.flatMap((time, seat) => (time === best ? [seat] : []));
  if (leaders.length === 1) return leaders[0];
  return best === null && leaders.length > 1 ? undefined : null;
}

/** The latest from which a duellist's time will count. Infinity for one who has yet to be named. */
function timedFrom(duel: Duel, duellist: number): number {
  const { trick } = duel.flow;
  if (trick && !hasComponent(duel.world, duellist, duel.Cue)) return Infinity;
  return windowOpensBy(duel, duellist) + delayOf(trick);
}

/** When nobody can equal the best time any more. A seat whose screen showed the signal later has that much longer. */
function lastChance(duel: Duel, times: Times): number {
  const best = bestOf(times);
  const waiting = best < Infinity ? playersOf(duel).filter((_, seat) => times[seat] === null) : [];
  return Math.max(0, ...waiting.map((duellist) => timedFrom(duel, duellist) + best + 1));
}

/** When the last duellist's window closed, if it just has. */
function windowsClosedAt(duel: Duel): number | undefined {
  const duellists = playersOf(duel);
  const closed = duellists.flatMap((duellist) => expiredAt(duel, duellist) ?? []);
  const isWaiting = (duellist: number) => duel.deadlines.has(duellist) || timedFrom(duel, duellist) === Infinity;
  const isOpen = closed.length === 0 || duellists.some(isWaiting);
  return isOpen ? undefined : Math.max(...closed);
}

function award(duel: Duel, winner: number | null, at: number) {
  const { flow } = duel;
  const round = flow.rounds.at(-1)!;
  round.winner = winner;
  if (winner !== null) {
    const [duellist, time] = [playersOf(duel)[winner], round.times[winner]];
    duel.Duellist.wins[duellist]++;
    if (typeof time === 'number') {
      duel.Player.ledger[duellist].add(
        'draws',
        flow.signalsPaused > 0 ? LEAST_POINTS : pointsFor(time, SCORING_WINDOW),
      );
    }
  }
  duel.timers.remove(duel.signalTimer);
  duel.deadlines.remove(duel.phaseTimer);
  flow.phase = 'decided';
  setTimer(duel, duel.phaseTimer, at + PACE.lateTimes);
  duel.events.push({ type: 'decided', winner });
}

/** Decides the round by the presses before `at`, or else goes on to the next time at which that may be possible. */
function judge(duel: Duel, at: number, closedAt: number | undefined) {
  const times = timesBefore(duel, at);
  const winner = winnerOf(times);
  const waitsUntil = lastChance(duel, times);
  const isLastCall = closedAt !== undefined && at >= closedAt;
  if (isLastCall || (winner !== undefined && waitsUntil <= at)) return award(duel, winner ?? null, at);
  if (!duel.switches.timesEachSeat) return closedAt === undefined ? undefined : award(duel, null, at);
  const afterPresses = playersOf(duel).map((duellist) => duel.Duellist.pressedAt[duellist] + 1);
  const next = Math.min(...[waitsUntil, closedAt ?? Infinity, ...afterPresses].filter((time) => time > at));
  if (next <= duel.clock.settled) judge(duel, next, closedAt);
  else if (next < Infinity) judgeBy(duel, next);
}

export function decideRound(duel: Duel) {
  const { flow, stop, deadlines, phaseTimer } = duel;
  if (flow.phase !== 'live') return;
  // A cue that has just been shown may shorten the wait for its seat.
  const mayBeShown = stop.action?.type === SHOWN || handedOver(duel) !== undefined;
  if (mayBeShown && deadlines.has(phaseTimer)) {
    const waitsUntil = lastChance(duel, timesBefore(duel, Infinity));
    if (waitsUntil > 0 && waitsUntil < Infinity) judgeBy(duel, waitsUntil);
  }
  if (stop.expired.length === 0) return;
  const closedAt = windowsClosedAt(duel);
  const at = expiredAt(duel, phaseTimer) ?? closedAt;
  if (at !== undefined) judge(duel, at, closedAt);
}
