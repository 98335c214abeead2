import { playersOf } from '../base/base.ts';
import { takeDue } from '../base/timers.ts';
import { raiseCue } from '../cues/cue.ts';
import { PACE, type Duel } from './duel.ts';

/** Each duellist gets a cue of its own, as their screens may show the signal at different times. */
export function giveSignal(duel: Duel) {
  if (takeDue(duel, duel.signalTimer) === undefined) return;
  duel.events.push({ type: 'signal' });
  const targets = playersOf(duel).map((player) => ({ entity: player, player }));
  raiseCue(duel, PACE.window, targets);
}
