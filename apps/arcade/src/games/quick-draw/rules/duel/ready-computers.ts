import { entitiesWith } from '@sundown/core';
import { addComponent, hasComponent, removeComponent } from 'bitecs';
import { handedOver } from '../base/hand-over.ts';
import { setTimer } from '../base/timers.ts';
import { computersOf, reflexesOf, type Duel } from './duel.ts';
import { delayOf, isTimingTrick } from './tricks.ts';

/** Milliseconds that a computer takes to tell a true call from a false one. */
const THINKING = { decoys: 80, bells: 20, names: 100, twins: 140 };
/** How far from the moment a computer fires in a timing trick, in multiples of its spread. One shot in six is too soon. */
const MISTIMING = { early: 1, late: 5 };

function reactionOf(duel: Duel, computer: number): number {
  const { reaction, spread } = reflexesOf(duel, computer);
  return duel.random.int(reaction - spread, reaction + spread);
}

function shotTimeOf(duel: Duel, computer: number, from: number): number {
  const { trick } = duel.flow;
  if (!isTimingTrick(trick)) return from + reactionOf(duel, computer) + (trick ? THINKING[trick] : 0);
  const { spread } = reflexesOf(duel, computer);
  const moment = duel.Cue.shownAt[computer] + delayOf(trick);
  return Math.max(from, moment) + duel.random.int(-MISTIMING.early * spread, MISTIMING.late * spread);
}

/** A call at `at` may fool any computer that is still waiting for its own. */
export function temptComputers(duel: Duel, at: number) {
  // Or pausing again and again would fool it in the end.
  if (duel.flow.liveFrom > duel.flow.opensAt) return;
  for (const computer of computersOf(duel)) {
    if (hasComponent(duel.world, computer, duel.Cue) || duel.timers.has(computer)) continue;
    if (duel.random.chance(reflexesOf(duel, computer).fooled))
      setTimer(duel, computer, at + reactionOf(duel, computer));
  }
}

/** A computer that has seen the signal chooses when to fire. One that takes a seat after the signal starts from then. */
export function readyComputers(duel: Duel) {
  const { world, Computer, Cue, Aiming, clock } = duel;
  const changed = handedOver(duel);
  if (changed !== undefined) {
    duel.timers.remove(changed);
    removeComponent(world, changed, Aiming);
  }
  for (const computer of entitiesWith(world, Computer, Cue)) {
    if (Cue.shownAt[computer] === Infinity || hasComponent(world, computer, Aiming)) continue;
    const from = computer === changed ? clock.now : Cue.shownAt[computer];
    addComponent(world, computer, Aiming);
    setTimer(duel, computer, shotTimeOf(duel, computer, from));
  }
}
