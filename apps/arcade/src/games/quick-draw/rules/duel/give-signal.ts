import { playersOf } from '../base/base.ts';
import { setTimer, takeDue } from '../base/timers.ts';
import { raiseCue } from '../cues/cue.ts';
import { PACE, type Duel } from './duel.ts';
import { temptComputers } from './ready-computers.ts';
import { CALL_GAP, delayOf, nextCall, type Trick } from './tricks.ts';

/** Each duellist gets a cue of its own, as their screens may show the signal at different times. */
function signalTo(duel: Duel, duellists: readonly number[]) {
  const targets = duellists.map((player) => ({ entity: player, player }));
  raiseCue(duel, delayOf(duel.flow.trick) + PACE.window, targets);
}

/** The calls go on until every seat has had its signal. */
function makeCall(duel: Duel, trick: Trick, at: number) {
  const { flow, random } = duel;
  const duellists = playersOf(duel);
  const uncalled = [...duellists.keys()].filter((seat) => flow.calls.every(({ seats }) => !seats.includes(seat)));
  const call = nextCall(trick, random, flow.calls, uncalled);
  const called = call.seats.map((seat) => duellists[seat]);
  flow.calls.push(call);
  flow.calledAt = duel.clock.now;
  duel.events.push({ type: 'call', trick, ...call });
  if (called.length > 0) signalTo(duel, called);
  temptComputers(duel, at);
  if (called.length < uncalled.length) setTimer(duel, duel.signalTimer, at + random.int(CALL_GAP.least, CALL_GAP.most));
}

export function giveSignal(duel: Duel) {
  const at = takeDue(duel, duel.signalTimer);
  if (at === undefined) return;
  if (duel.flow.trick) return makeCall(duel, duel.flow.trick, at);
  duel.events.push({ type: 'signal' });
  signalTo(duel, playersOf(duel));
}
