// The core explains a failed replay in English, for programmers. These say the same as data, for players.
import { firstDifference, type Run } from '@sundown/core';
import { STEP } from '../../games/contract.ts';
import { Refusal } from '../../games/refusal.ts';
import { printable } from '../../messages/printable.ts';
import type { Finding } from './findings.ts';

const LONGEST_VALUE = 100;

const shorten = (text: string) => printable(text.slice(0, LONGEST_VALUE));
const asJson = (value: unknown) => shorten(JSON.stringify(value) ?? 'undefined');

/** The first field in which a run differs from a replay of it that ended otherwise. */
export function differenceOf(run: Run, replayed: Pick<Run, 'result' | 'steps'>): Finding {
  const { path, first, second } =
    firstDifference(run.result, replayed.result, 'result') ?? firstDifference(run.steps, replayed.steps, 'steps')!;
  return { id: 'replay.differs', values: { field: shorten(path), stated: asJson(first), replayed: asJson(second) } };
}

/** Why a run could not be replayed at all. */
export function damageOf({ actions, steps }: Run): Refusal {
  for (const [index, { step, at }] of actions.entries()) {
    const input = index + 1;
    if (step < (actions[index - 1]?.step ?? 0)) return new Refusal('run.inputOutOfOrder', { input });
    if (step >= steps) return new Refusal('run.inputAfterEnd', { input });
    if (at < 0 || at > (step + 1) * STEP) return new Refusal('run.inputOutsideStep', { input });
  }
  return new Refusal('run.unplayable');
}
