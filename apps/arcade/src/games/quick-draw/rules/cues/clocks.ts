// Timers and deadlines, set and read in play time.
import type { Showdown } from '../showdown.ts';

/** Every timer counts from the start of play, so one for a moment that has passed still reports that moment. */
export function setTimer({ timers, now }: Showdown, entity: number, at: number) {
  timers.add(entity, { duration: at, elapsed: now });
}

export function setDeadline({ deadlines, settled }: Showdown, entity: number, at: number) {
  deadlines.add(entity, { duration: at, elapsed: settled });
}

/** When the entity's timer ran out, if it just has. Only the first system to ask is told. */
export function takeDue(showdown: Showdown, entity: number): number | undefined {
  const timer = showdown.due.find((event) => event.entity === entity);
  if (timer) showdown.due = showdown.due.filter((event) => event !== timer);
  return timer && showdown.now - timer.age;
}

/** When the director's timer ended `phase`, if it just has. */
export function phaseEndedAt<State extends Showdown & { phase: string }>(state: State, phase: State['phase']) {
  return state.phase === phase ? takeDue(state, state.director) : undefined;
}

/** When the entity's deadline fell, if it has just settled. */
export function expiredAt({ expired, settled }: Showdown, entity: number): number | undefined {
  const deadline = expired.find((event) => event.entity === entity);
  return deadline && settled - deadline.age;
}
