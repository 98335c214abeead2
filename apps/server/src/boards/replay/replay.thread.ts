import { getPriority, setPriority } from 'node:os';
import { Refused } from '../../http/refusal.ts';
import { answerQuestions } from '../../thread.ts';
import { CHECKS, type Checks } from './check-run.ts';

export type Question = { check: keyof Checks; sent: object };
export type Verdict = { passed: object } | { refused: Pick<Refused, 'code' | 'message'> };

const NICER_BY = 5;
const NICEST = 19;

// Where cores are few, rooms go first. Only Linux gives a thread a priority of its own.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + NICER_BY, NICEST));

answerQuestions(async ({ check, sent }: Question): Promise<Verdict> => {
  try {
    return { passed: await CHECKS[check](sent as never) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { refused: { code: error.code, message: error.message } };
  }
});
