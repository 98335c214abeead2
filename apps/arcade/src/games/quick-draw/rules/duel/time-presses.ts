import { takeDue, setDeadline } from '../cues/clocks.ts';
import { hitOn, reactionTo } from '../cues/cue.ts';
import { pressOf } from '../showdown.ts';
import type { Duel } from './duel.ts';

/** Notes a seat's first press of the round. It is judged once a press from the same millisecond can't still arrive. */
function notePress(duel: Duel, seat: number, at: number) {
  const { pressedAt } = duel.Duellist;
  const reaction = reactionTo(duel, duel.signal, at);
  const isOpen = duel.phase === 'live' || (duel.phase === 'decided' && reaction >= 0);
  if (!isOpen || at < duel.liveFrom || pressedAt[duel.seats[seat]] < Infinity) return;
  pressedAt[duel.seats[seat]] = at;
  const { times } = duel.rounds.at(-1)!;
  if (reaction < 0) {
    times[seat] = 'falseStart';
    duel.events.push({ type: 'falseStart', lane: seat });
    if (seat === 0) duel.shots.push({ outcome: 'tooSoon' });
  } else {
    times[seat] = reaction;
    duel.events.push({ type: 'fire', lane: seat, reaction });
    if (seat === 0) duel.shots.push(hitOn(duel, duel.signal, at));
  }
  const { deadlines, director, settled } = duel;
  const judgedAt = deadlines.has(director) ? settled + deadlines.Timer.remaining[director] : Infinity;
  if (duel.phase === 'live' && at < judgedAt) setDeadline(duel, director, at + 1);
}

export function timeRival(duel: Duel) {
  const at = duel.rival === null ? undefined : takeDue(duel, duel.seats[1]);
  if (at !== undefined) notePress(duel, 1, at);
}

export function timePresses(duel: Duel) {
  const press = pressOf(duel);
  if (press?.type === 0 && press.player >= 0 && press.player < duel.people) notePress(duel, press.player, press.at);
}
