import { check, whole } from '../check.ts';
import { checkActions, DEFAULT_STEP, type Action } from './action.ts';
import { createSession, type Session, type SessionLog, type SessionOptions } from './session.ts';
import type { Simulation } from './simulation.ts';

const FORMAT = 1;

/** A game, as far as a replay needs to know it. */
export interface Rules<Options = unknown, Sim extends Simulation = Simulation> {
  id: string;
  /** Raise it whenever an old log would give another result. */
  rulesVersion: number;
  /** Milliseconds a step: 8 by default. */
  step?: number;
  start(options: Options, seed: number): Sim;
}

/** A finished game and all that is needed to play it again, as JSON data. */
export interface Run<Options = unknown, Result = unknown> {
  format: number;
  game: string;
  rulesVersion: number;
  options: Options;
  seed: number;
  actions: readonly Action[];
  /** How many steps the game took. */
  steps: number;
  result: Result;
}

/** A game that is not over, as JSON data. `replay` plays it as far as it goes, and `continueRun` goes on from there. */
export interface UnfinishedRun<Options = unknown> extends Run<Options, null> {
  /** What was sent and still awaited its step. */
  pending: readonly Action[];
}

/** What a run takes from a session. */
interface Played<Result> {
  actions: readonly Action[];
  steps: number;
  result: Result | undefined;
  step?: number;
}

/** Makes the run of a finished session, whose simulation came from `rules.start(options, seed)`. */
export function recordRun<Options, Result>(
  rules: Rules<Options>,
  options: Options,
  seed: number,
  { actions, steps, result, step }: Played<Result>,
): Run<Options, Result> {
  const { id: game, rulesVersion, step: rulesStep = DEFAULT_STEP } = rules;
  if (result === undefined) throw new Error('The game is not over, so it has no run yet');
  check((step ?? rulesStep) === rulesStep, "the session's step", `that of the rules (${rulesStep})`, step);
  const run = { format: FORMAT, game, rulesVersion, options, seed, actions: [...actions], steps, result };
  checkRun(rules, run);
  checkActions(actions, rulesStep, steps);
  return run;
}

/** As `recordRun`, at any moment of a game. */
export function recordUnfinishedRun<Options>(
  rules: Rules<Options>,
  options: Options,
  seed: number,
  { actions, pending, steps, step }: SessionLog,
): UnfinishedRun<Options> {
  return { ...recordRun(rules, options, seed, { actions, steps, step, result: null }), pending: [...pending] };
}

/** Checks what a run of any rules version must have. */
export function checkRun(rules: Pick<Rules, 'id'>, run: Run) {
  check(typeof run === 'object' && run !== null, 'run', 'an object', run);
  check(run.format === FORMAT, 'format', String(FORMAT), run.format);
  check(run.game === rules.id, 'game', `"${rules.id}"`, run.game);
  check(run.result !== undefined, 'result', 'given', run.result);
  whole('rulesVersion', run.rulesVersion);
  whole('seed', run.seed);
  whole('steps', run.steps, 0);
}

/** Checks that a run is of these very rules. */
export function checkRulesOf(rules: Pick<Rules, 'id' | 'rulesVersion'>, run: Run) {
  checkRun(rules, run);
  check(run.rulesVersion === rules.rulesVersion, 'rulesVersion', String(rules.rulesVersion), run.rulesVersion);
}

/** A run at its first step. Throws if it is malformed. */
export function openRun<Options, Sim extends Simulation>(
  rules: Rules<Options, Sim>,
  run: Run<Options>,
  options?: SessionOptions,
) {
  const { step = DEFAULT_STEP } = rules;
  checkRulesOf(rules, run);
  checkActions(run.actions, step, run.steps);
  const simulation = rules.start(run.options, run.seed);
  return { simulation, session: createSession(simulation, { actions: run.actions, ...options, step }) };
}

/** Plays a run again at once, to its end or for its stated steps, whichever is first. Throws if it is malformed. */
export function replay<Options, Sim extends Simulation>(rules: Rules<Options, Sim>, run: Run<Options>) {
  const { simulation, session } = openRun(rules, run);
  const events = session.skipTo(run.steps) as ReturnType<Sim['step']>[number][];
  return { simulation, events, steps: session.steps, result: session.result as ReturnType<Sim['result']> };
}

/** Plays an unfinished run again at once, and gives a session that goes on live. Throws if it is malformed. */
export function continueRun<Options, Sim extends Simulation>(
  rules: Rules<Options, Sim>,
  run: UnfinishedRun<Options>,
  { maxGap, maxLate }: Pick<SessionOptions, 'maxGap' | 'maxLate'> = {},
) {
  checkRun(rules, run);
  for (const list of ['actions', 'pending'] as const) check(Array.isArray(run[list]), list, 'a list', run[list]);
  const { simulation, session } = openRun(rules, run, { maxGap, maxLate, actions: [...run.actions, ...run.pending] });
  session.skipTo(run.steps);
  return { simulation, session: session as Session<ReturnType<Sim['step']>[number], ReturnType<Sim['result']>> };
}
