import * as v from 'valibot';
import { Refusal } from '../games/refusal.ts';
import { conform, Count, Whole } from './conform.ts';
import { decodeText, parseJson } from './json.ts';
import { LIMITS, refusePast } from './limits.ts';
import { readLink } from './link.ts';
import { readRun, type SignedRun } from './run.ts';

const Rows = v.object({
  actions: v.pipe(
    v.array(v.unknown()),
    v.maxLength(LIMITS.actions),
    v.array(v.strictTuple([Count, Whole, Count, Whole, Whole])),
  ),
});

/** JSON for people to read too: a field a line, and each action as `[step, at, player, type, value]`. */
export function writeRunFile({ actions, ...heading }: SignedRun): string {
  const rows = actions.map(({ step, at, player, type, value }) => [step, at, player, type, value]);
  const fields = Object.entries({ ...heading, actions: rows }).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}

/** Also reads a file that holds a link. */
export function readRunFile(bytes: Uint8Array): SignedRun {
  refusePast(LIMITS.runFile, bytes.length, 'The file', 'bytes');
  const text = decodeText(bytes);
  if (!text.trimStart().startsWith('{') && text.includes('#/run/')) return readLink(text);
  const data = parseJson(text, 'The file');
  if ('profile' in data) throw new Refusal('The file is a profile, not a run. Import it in the settings.');
  return readRun(data, () =>
    conform(Rows, data, 'The run').actions.map(([step, at, player, type, value]) => ({
      step,
      at,
      player,
      type,
      value,
    })),
  );
}
