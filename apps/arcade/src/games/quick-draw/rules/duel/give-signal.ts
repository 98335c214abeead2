import { takeDue } from '../cues/clocks.ts';
import { raiseCue } from '../cues/cue.ts';
import { PACE, type Duel } from './duel.ts';

export function giveSignal(duel: Duel) {
  if (takeDue(duel, duel.signal) === undefined) return;
  duel.events.push({ type: 'signal' });
  raiseCue(duel, duel.signal, PACE.window);
}
