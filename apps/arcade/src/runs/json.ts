import * as v from 'valibot';
import { quote, Refusal } from '../games/refusal.ts';

/** Text from a file as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = first === 0xff || second === 0;
  const isBig = first === 0xfe || first === 0;
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes);
}

function hasOpenBrace(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString) depth += Number(character === '{') - Number(character === '}');
  }
  return depth > 0;
}

/** What a chat or a forum leaves around pasted JSON. */
const CODE_FENCE = /^```\w*$/gm;

/** `what` begins a sentence: `The file`. */
export function parseJson(text: string, what: string): unknown {
  const trimmed = text.replace(CODE_FENCE, '').trim();
  if (!trimmed) throw new Refusal(`${what} is empty.`);
  if (!trimmed.startsWith('{')) throw new Refusal(`${what} is not from Sundown Arcade.`);
  try {
    return JSON.parse(trimmed);
  } catch {
    throw new Refusal(
      hasOpenBrace(trimmed) ? `${what} is incomplete: it was cut short.` : `${what} is damaged: it is not JSON.`,
    );
  }
}

/** Its own class, since such data is sound and must be left as it is. */
export class TooNew extends Refusal {}

export function refuseNewer(found: unknown, known: number, what: string) {
  if (typeof found !== 'number' || found <= known) return;
  throw new TooNew(`${what} is from a newer Sundown Arcade (format ${found}). Update this one to open it.`);
}

export function conform<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  what: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = quote(v.getDotPath(issue) ?? 'its content');
  if (issue.type === 'max_entries' || issue.type === 'max_length') {
    throw new Refusal(`${what} is too large: ${field} is past the limit of ${String(issue.requirement)}.`);
  }
  throw new Refusal(`${what} is damaged: ${field} is ${issue.input === undefined ? 'missing' : 'not valid'}.`);
}

export const Whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Whole, v.minValue(0));
/** An id or a key: never a sentence, never markup. */
export const Key = v.pipe(v.string(), v.regex(/^[\w./@:-]{1,80}$/));

export const recordOf = <Value extends v.GenericSchema>(value: Value, most: number) =>
  v.pipe(v.record(Key, value), v.maxEntries(most));
