import { SHOWN } from '@sundown/core';
import { setTimer } from '../cues/clocks.ts';
import type { Duel } from './duel.ts';
import { RIVALS } from './rivals.ts';

/** The computer counts from the same frame as the player, so a slow screen gives it no head start. */
export function readyRival(duel: Duel) {
  const { action, rival, signal, seats, Cue } = duel;
  if (rival === null || action?.type !== SHOWN || action.value !== Cue.id[signal]) return;
  if (Cue.shownAt[signal] === Infinity || duel.timers.has(seats[1])) return;
  const { reaction, spread } = RIVALS[rival];
  setTimer(duel, seats[1], Cue.shownAt[signal] + duel.random.int(reaction - spread, reaction + spread));
}
