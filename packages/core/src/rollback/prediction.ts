import type { Action } from '../replay/action.ts';
import { snapshotsOf, type Simulation } from '../replay/simulation.ts';
import type { MessageOf } from './messages.ts';
import { addTo, inOrder, type Schedule } from './schedule.ts';

interface Listener<Event> {
  happened(event: Event, step: number): void;
  /** The guess for `step` was wrong, and all that happened from there on has been rolled back. */
  undone(step: number): void;
  /** The confirmed state has been held against the authority's hash. */
  checked(agrees: boolean): void;
}

const isSame = (first: readonly Action[], second: readonly Action[]) =>
  first.length === second.length &&
  first.every(({ at, player, type, value }, index) => {
    const other = second[index];
    return at === other.at && player === other.player && type === other.type && value === other.value;
  });

/**
 * A game that stands at step `from`, and runs on past what is confirmed. A snapshot costs as much as several steps, so it
 * keeps only one, of a confirmed step, and runs on from there after a wrong guess or to compare a hash.
 */
export function createPrediction<Event, Result>(
  simulation: Simulation<Event, Result>,
  { from, step: stepLength, actions }: { from: number; step: number; actions: readonly Action[] },
  listener: Listener<Event>,
) {
  const snapshots = snapshotsOf(simulation);
  const accepted: Schedule = new Map();
  const hashes = new Map<number, number>();
  let base = snapshots.take();
  /** The actions of each step that has run since `base`, which is of step `from`. */
  let ran: (readonly Action[])[] = [];
  /** The steps that have run here with confirmed actions. */
  let settled = from;
  for (const action of actions) addTo(accepted, action);

  const prediction = {
    /** The steps that the authority has run. */
    confirmed: from,
    /** Given only for a state that is known to be the authority's. */
    result: simulation.result(),
    steps: () => from + ran.length,

    update({ steps, hash, actions: announced }: MessageOf<'update'>) {
      prediction.confirmed = steps;
      if (hash >= 0) hashes.set(steps, hash);
      for (const action of announced) {
        const step = steps + action.step;
        addTo(accepted, { ...action, step, at: action.at + Math.floor(step * stepLength) });
      }
    },

    /** Runs past what is confirmed to `target`, on the guess that the `unanswered` actions will be accepted, and no others. */
    runTo(target: number, unanswered: readonly Action[]) {
      const actionsOf = (step: number) =>
        inOrder([...(accepted.get(step) ?? []), ...unanswered.filter((action) => action.step === step)]);
      const reached = prediction.steps();
      let right = settled;
      while (right < reached && isSame(ran[right - from], actionsOf(right))) right++;
      if (right < reached) listener.undone(right);
      if (right < reached || Math.min(...hashes.keys()) < reached) {
        snapshots.restore(base);
        ran = [];
      }
      settled = prediction.confirmed;
      for (let step = prediction.steps(); ; step++) {
        if (step > from && (step === settled || hashes.has(step))) rebase(step);
        const isOver = simulation.result() !== undefined;
        if (step >= settled && (isOver || step >= Math.max(target, reached))) break;
        ran.push(actionsOf(step));
        if (isOver) continue;
        const events = simulation.step(ran.at(-1)!, (step + 1) * stepLength);
        if (step >= right) for (const event of events) listener.happened(event, step);
      }
    },
  };

  function rebase(step: number) {
    base = snapshots.take();
    ran = [];
    while (from < step) accepted.delete(from++);
    const hash = hashes.get(step);
    if (!hashes.delete(step)) return;
    const agrees = hash === snapshots.hash(base);
    if (agrees) prediction.result = simulation.result();
    listener.checked(agrees);
  }

  return prediction;
}
