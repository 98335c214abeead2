import { check, quote, whole } from '../check.ts';
import { DEFAULT_STEP, type Action, type Command } from './action.ts';
import { canonicalJson, firstDifference } from './canonical-json.ts';
import type { Rules } from './run.ts';
import { createSession } from './session.ts';
import { snapshotsOf, type Simulation } from './simulation.ts';

/** A `Run` will do. */
export interface SyncTestOptions<Options = unknown, Sim extends Simulation = Simulation> {
  options: Options;
  seed: number;
  /** A log, or a bot that gives the commands for each step. */
  actions?: readonly Action[] | ((simulation: Sim, step: number) => readonly Command[]);
  /** How far to play, unless the game ends first: 2,000 by default. */
  steps?: number;
  /** How many steps each rollback undoes: 8 by default. */
  depth?: number;
}

const LIKELY_CAUSES =
  'Likely causes: a variable outside `state`, an array written without addComponent, or query() in place of entitiesWith.';

/** What one step of the first, undisturbed game was given and gave. */
interface Expected {
  actions: readonly Action[];
  /** The events and the result, as JSON. */
  output: string;
  hash: number;
  bytes: Uint8Array;
}

/**
 * Proves that rules can be saved and rolled back. It plays a game, plays it again, plays it with a rollback on every
 * step, and loads every step into a new game. Throws, naming the first step and field that differ; or else returns
 * how many steps it tried.
 */
export function syncTest<Options, Sim extends Simulation>(
  rules: Rules<Options, Sim>,
  { options, seed, actions = [], steps = 2000, depth = 8 }: SyncTestOptions<Options, Sim>,
): number {
  whole('depth', depth, 1);
  const { step: stepLength = DEFAULT_STEP } = rules;
  const start = () => rules.start(options, seed);
  const outputOf = (game: Sim, events: unknown) => canonicalJson({ events, result: game.result() });
  const expected: Expected[] = [];
  let fault: { step: number; message: string } | undefined;

  function playFirst() {
    const game = start();
    const snapshots = snapshotsOf(game);
    const isBot = typeof actions === 'function';
    const session = createSession(game, { step: stepLength, actions: isBot ? [] : actions });
    while (session.steps < steps && game.result() === undefined) {
      const logged = session.actions.length;
      // With no frame, every stamp stands for the start of the coming step.
      if (isBot) for (const command of actions(game, session.steps)) session.send(command, 0);
      const output = outputOf(game, session.skipTo(session.steps + 1));
      const snapshot = snapshots.take();
      const bytes = snapshots.encode(snapshot);
      expected.push({ actions: session.actions.slice(logged), output, hash: snapshots.hash(snapshot), bytes });
    }
  }

  function differenceIn(game: Sim, step: number): string | undefined {
    const snapshots = snapshotsOf(game);
    const { actions: due, output, hash, bytes } = expected[step];
    if (game.result() !== undefined) return 'the game is still over, so its result is not in the snapshot';
    const given = outputOf(game, game.step(due, (step + 1) * stepLength));
    const snapshot = snapshots.take();
    if (snapshots.hash(snapshot) !== hash) {
      return snapshots.difference(snapshots.decode(bytes), snapshot) ?? 'equal states have different hashes';
    }
    const found = given !== output && firstDifference(JSON.parse(output), JSON.parse(given));
    return found ? `${found.path} is ${quote(found.second)}, not ${quote(found.first)}` : undefined;
  }

  /** Runs a step, and keeps its fault if none is earlier. */
  function compare(game: Sim, step: number, when: string) {
    let difference;
    try {
      difference = differenceIn(game, step);
    } catch (error) {
      difference = `the rules threw ${String(error)}`;
    }
    if (difference && !(fault && fault.step <= step)) fault = { step, message: `${when}: ${difference}` };
  }

  function playAgain() {
    const game = start();
    for (let step = 0; step < expected.length && !fault; step++) compare(game, step, 'in a second game');
  }

  function rollBack() {
    const game = start();
    const snapshots = snapshotsOf(game);
    const recent: unknown[] = [];
    for (let step = 0; step < expected.length && !fault; step++) {
      if (recent.push(snapshots.take()) > depth) recent.shift();
      // First the guess that nobody acts, as a predicting session would make it; then the truth, twice.
      game.step([], (step + 1) * stepLength);
      for (const back of [1, recent.length]) {
        snapshots.restore(recent.at(-back));
        for (let again = step + 1 - back; again <= step; again++) compare(game, again, 'after a rollback');
      }
    }
  }

  /** Backwards, so that a variable which games share holds a value from the wrong time. */
  function loadEachStep() {
    for (let step = fault?.step ?? expected.length - 1; step > 0; step--) {
      const game = start();
      const snapshots = snapshotsOf(game);
      snapshots.restore(snapshots.decode(expected[step - 1].bytes));
      compare(game, step, 'after loading into a new game');
    }
  }

  playFirst();
  check(expected.length > 0, 'the steps played', '1 or more', 0);
  playAgain();
  if (!fault) {
    rollBack();
    loadEachStep();
  }
  if (fault) throw new Error(`Step ${fault.step} differs ${fault.message}\n${LIKELY_CAUSES}`);
  return expected.length;
}
