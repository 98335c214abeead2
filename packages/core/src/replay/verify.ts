import { check, quote, whole } from '../check.ts';
import { firstDifference } from './canonical-json.ts';
import { checkRun, openRun, type Rules, type Run } from './run.ts';

export interface Verdict {
  /**
   * - `confirmed`: the actions give the stated result, in the stated steps.
   * - `differs`: they give another result, or end sooner.
   * - `never-ends`: the game is not over after the stated steps.
   * - `other-rules`: the run is of another rules version, so it cannot be checked.
   * - `invalid`: it is no run of this game, or the rules threw on it.
   */
  status: 'confirmed' | 'differs' | 'never-ends' | 'other-rules' | 'invalid';
  /** One sentence that says why. */
  message: string;
  /** What the replay gave, if it ended. */
  result?: unknown;
}

/** Over four hours of 8 ms steps. */
const MAX_STEPS = 2_000_000;
/** About a frame's work, for rules that take 8 µs a step. */
const SLICE_STEPS = 2000;

/**
 * Replays a run, which may be anything that JSON can hold, and judges it. It proves that the actions give the result,
 * not that a person played them. `maxSteps` bounds the work that a stranger's run can ask for.
 */
export function verify<Options>(rules: Rules<Options>, data: unknown, options?: { maxSteps?: number }): Verdict {
  const slices = verifyInSlices(rules, data, options);
  for (;;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** As `verify`, but stops before each `sliceSteps` to yield the share that is done, so that a page can draw meanwhile. */
export function* verifyInSlices<Options>(
  rules: Rules<Options>,
  data: unknown,
  { maxSteps = MAX_STEPS, sliceSteps = SLICE_STEPS } = {},
): Generator<number, Verdict, void> {
  whole('maxSteps', maxSteps, 0);
  whole('sliceSteps', sliceSteps, 1);
  const run = data as Run<Options>;
  try {
    checkRun(rules, run);
    if (run.rulesVersion !== rules.rulesVersion) {
      const message = `The run is of rules version ${run.rulesVersion}, and these rules are version ${rules.rulesVersion}`;
      return { status: 'other-rules', message };
    }
    check(run.steps <= maxSteps, 'steps', `at most ${maxSteps}`, run.steps);
    const { session } = openRun(rules, run);
    while (session.steps < run.steps && session.result === undefined) {
      yield session.steps / run.steps;
      session.skipTo(Math.min(session.steps + sliceSteps, run.steps));
    }
    const { result, steps } = session;
    if (result === undefined) return { status: 'never-ends', message: `The game is not over after its ${steps} steps` };
    const difference = misstated('result', run.result, result) ?? misstated('steps', run.steps, steps);
    if (difference) return { status: 'differs', message: difference, result };
    return { status: 'confirmed', message: 'The actions give the stated result', result };
  } catch (error) {
    return { status: 'invalid', message: error instanceof Error ? error.message : String(error) };
  }
}

function misstated(path: string, stated: unknown, replayed: unknown): string | undefined {
  const found = firstDifference(stated, replayed, path);
  return (
    found && `The run says that ${found.path} is ${quote(found.first)}, but the replay gives ${quote(found.second)}`
  );
}
