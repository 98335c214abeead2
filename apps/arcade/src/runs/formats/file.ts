import * as v from 'valibot';
import { Refusal } from '../../games/refusal.ts';
import { validate, Count, Whole } from '../validate.ts';
import { fromRow, toRow } from './action-rows.ts';
import { decodeText, isTrackJson, parseJson, withoutComments } from './json.ts';
import { LIMITS, refusePast } from '../limits.ts';
import { findLinks, type FoundRun } from './link.ts';
import { readRun, type PlayerRun } from '../run.ts';

const PROFILE = /[{,]\s*"(?:profile|epoch)"\s*:/;

const Rows = v.object({
  actions: v.pipe(
    v.array(v.unknown()),
    v.maxLength(LIMITS.actions),
    v.array(v.strictTuple([Count, Whole, Count, Whole, Whole])),
  ),
});

/** JSON for people to read too: a field a line, and each action as `[step, at, player, type, value]`. */
export function writeRunFile({ actions, ...heading }: PlayerRun): string {
  const fields = Object.entries({ ...heading, actions: actions.map(toRow) }).map(
    ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}

function readJson(text: string): PlayerRun {
  // Recognised by its keys, as it may be too large to parse as a run.
  if (PROFILE.test(text) && !text.includes('"actions"')) throw new Refusal('file.isProfile');
  if (isTrackJson(text)) throw new Refusal('file.isTrack', { wanted: 'run' });
  const data = parseJson(text, 'file', { ...LIMITS.heading, actions: LIMITS.actions });
  return readRun(data, () => validate(Rows, data, 'run').actions.map(fromRow));
}

/** A chat's export is JSON too, so the opening brace alone does not tell. */
const isOurJson = (text: string) => withoutComments(text).startsWith('{') && /"(?:rulesVersion|epoch)"/.test(text);

/** The run in a run file, or those of the links in any other text. There is always one. */
export function runsInFile(bytes: Uint8Array): FoundRun[] {
  refusePast(LIMITS.runFile, bytes.length, 'limit.file');
  const text = decodeText(bytes);
  const links = isOurJson(text) ? [] : findLinks(text);
  return links.length > 0 ? links : [() => readJson(text)];
}

/** The first of `runsInFile`. */
export const readRunFile = (bytes: Uint8Array): PlayerRun => runsInFile(bytes)[0]();
