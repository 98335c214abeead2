// Timers and deadlines, set and read in play time.
import type { Base } from './base.ts';

/** Every timer counts from the start of play, so one for a moment that has passed still reports that moment. */
export function setTimer({ timers, clock }: Base, entity: number, at: number) {
  timers.add(entity, { duration: at, elapsed: clock.now });
}

export function setDeadline({ deadlines, clock }: Base, entity: number, at: number) {
  deadlines.add(entity, { duration: at, elapsed: clock.settled });
}

/** When the entity's timer ran out, if it just has. Only the first system to ask is told. */
export function takeDue({ stop, clock }: Base, entity: number): number | undefined {
  const timer = stop.due.find((event) => event.entity === entity);
  if (timer) stop.due = stop.due.filter((event) => event !== timer);
  return timer && clock.now - timer.age;
}

/** When `phase` ended, if it just has. */
export function phaseEndedAt<State extends Base & { flow: { phase: string } }>(
  state: State,
  phase: State['flow']['phase'],
) {
  return state.flow.phase === phase ? takeDue(state, state.phaseTimer) : undefined;
}

/** When the entity's deadline fell, if it has just settled. */
export function expiredAt({ stop, clock }: Base, entity: number): number | undefined {
  const deadline = stop.expired.find((event) => event.entity === entity);
  return deadline && clock.settled - deadline.age;
}

/** Every mode's first system. */
export function advanceTimers({ stop, timers, deadlines }: Base) {
  stop.due = timers.update(stop.elapsed);
  stop.expired = deadlines.update(stop.settling);
}
