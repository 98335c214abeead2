import { PAUSE, type Action } from '@sundown/core';
import { isComputer, playersOf, pressOf } from '../base/base.ts';
import { setDeadline, takeDue } from '../base/timers.ts';
import { hitOn, reactionTo } from '../cues/cue.ts';
import { computersOf, hasPressed, type Duel } from './duel.ts';
import { delayOf } from './tricks.ts';

/** Has the round judged at `at`, unless that is to happen sooner. */
export function judgeBy(duel: Duel, at: number) {
  const { deadlines, phaseTimer, clock, flow } = duel;
  const judgedAt = deadlines.has(phaseTimer) ? clock.settled + deadlines.Timer.remaining[phaseTimer] : Infinity;
  if (flow.phase === 'live' && at <= judgedAt) setDeadline(duel, phaseTimer, at);
}

/** Notes a duellist's first press of the round. It is judged once a press from the same millisecond can't still arrive. */
function notePress(duel: Duel, duellist: number, at: number) {
  const { Player, flow } = duel;
  const delay = delayOf(flow.trick);
  const reaction = reactionTo(duel, duellist, at) - delay;
  const isOpen = flow.phase === 'live' || (flow.phase === 'decided' && reaction >= 0);
  if (!isOpen || at < flow.liveFrom || hasPressed(duel, duellist)) return;
  const seat = Player.seat[duellist];
  const isFair = reaction >= 0;
  duel.Duellist.pressedAt[duellist] = at;
  flow.rounds.at(-1)!.times[seat] = isFair ? reaction : 'falseStart';
  if (!isFair) Player.shots[duellist].push({ outcome: 'tooSoon' });
  // A shot at a moment that could be foreseen is no reaction, and would beat every record.
  else if (delay === 0) Player.shots[duellist].push(hitOn(duel, duellist, at));
  duel.events.push(isFair ? { type: 'fire', lane: seat, reaction } : { type: 'falseStart', lane: seat });
  judgeBy(duel, at + 1);
}

export function timeComputers(duel: Duel) {
  if (duel.stop.due.length === 0) return;
  for (const computer of computersOf(duel)) {
    const at = takeDue(duel, computer);
    if (at !== undefined) notePress(duel, computer, at);
  }
}

export function timePresses(duel: Duel) {
  const press = pressOf(duel);
  if (press?.type === 0) notePress(duel, playersOf(duel)[press.player], press.at);
}

/** Whether another person has yet to press, and so may have a press on its way. A pause stops the whole device. */
export function awaitsOthers(duel: Duel, { type, player }: Action): boolean {
  if (type === PAUSE || !duel.switches.timesEachSeat) return false;
  return playersOf(duel).some((other, seat) => seat !== player && !isComputer(duel, other) && !hasPressed(duel, other));
}
