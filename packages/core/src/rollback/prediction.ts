import type { Action } from '../replay/action.ts';
import { snapshotsOf, type Simulation } from '../replay/simulation.ts';
import type { MessageOf } from './messages.ts';
import { addTo, inOrder, type Schedule } from './schedule.ts';

interface Listener<Event> {
  happened(event: Event, step: number): void;
  /** All that happened in `step` or later has been rolled back. */
  undone(step: number): void;
  /** The confirmed state has been held against the authority's hash. */
  checked(isSame: boolean): void;
}

const isSame = (first: readonly Action[], second: readonly Action[]) =>
  first.length === second.length &&
  first.every(({ at, player, type, value }, index) => {
    const other = second[index];
    return at === other.at && player === other.player && type === other.type && value === other.value;
  });

/** A game that stands at step `from`, runs on past what is confirmed, and goes back only where it guessed wrong. */
export function createPrediction<Event, Result>(
  simulation: Simulation<Event, Result>,
  { from, step: length, actions }: { from: number; step: number; actions: readonly Action[] },
  listener: Listener<Event>,
) {
  const snapshots = snapshotsOf(simulation);
  const accepted: Schedule = new Map();
  const hashes = new Map<number, number>();
  /** One for each step that has run after the settled ones. */
  const guesses: { before: unknown; actions: readonly Action[] }[] = [];
  for (const action of actions) addTo(accepted, action);

  const prediction = {
    /** The steps that the authority has run. */
    confirmed: from,
    /** The steps that have run here with confirmed actions. */
    settled: from,
    /** Given only for a settled state that is known to be the authority's. */
    result: simulation.result(),
    steps: () => prediction.settled + guesses.length,

    update({ steps, hash, actions: announced }: MessageOf<'update'>) {
      prediction.confirmed = steps;
      if (hash >= 0) hashes.set(steps, hash);
      for (const action of announced) addTo(accepted, action);
    },

    /** Runs to `target`, on the guess that the `unanswered` actions will be accepted and that no others will come. */
    runTo(target: number, unanswered: readonly Action[]) {
      const actionsOf = (step: number) =>
        inOrder([...(accepted.get(step) ?? []), ...unanswered.filter((action) => action.step === step)]);

      const wrong = guesses.findIndex((guess, index) => !isSame(guess.actions, actionsOf(prediction.settled + index)));
      if (wrong >= 0) {
        snapshots.restore(guesses.splice(wrong)[0].before);
        listener.undone(prediction.steps());
      }
      while (prediction.settled < Math.min(prediction.confirmed, target)) {
        if (!guesses.shift() && !isOver()) run(prediction.settled, actionsOf(prediction.settled));
        accepted.delete(prediction.settled++);
        checkHash();
      }
      for (let step = prediction.steps(); step < target && !isOver(); step++) {
        guesses.push({ before: snapshots.take(), actions: actionsOf(step) });
        run(step, guesses.at(-1)!.actions);
      }
    },
  };

  const isOver = () => simulation.result() !== undefined;

  function run(step: number, due: readonly Action[]) {
    for (const event of simulation.step(due, (step + 1) * length)) listener.happened(event, step);
  }

  function checkHash() {
    const hash = hashes.get(prediction.settled);
    if (!hashes.delete(prediction.settled)) return;
    const agrees = hash === snapshots.hash(guesses.length > 0 ? guesses[0].before : snapshots.take());
    if (agrees && guesses.length === 0) prediction.result = simulation.result();
    listener.checked(agrees);
  }

  return prediction;
}
