import { entitiesWith } from '@sundown/core';
import { addComponent, hasComponent, removeComponent } from 'bitecs';
import { handedOver } from '../base/hand-over.ts';
import { setTimer } from '../base/timers.ts';
import { reflexesOf, type Duel } from './duel.ts';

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
    const { reaction, spread } = reflexesOf(duel, computer);
    const from = computer === changed ? clock.now : Cue.shownAt[computer];
    addComponent(world, computer, Aiming);
    setTimer(duel, computer, from + duel.random.int(reaction - spread, reaction + spread));
  }
}
