import * as v from 'valibot';
import { quote, Refusal } from '../games/refusal.ts';

/** Its own class, since such data is sound and must be left as it is. */
export class TooNew extends Refusal {}

export function refuseNewer(found: unknown, known: number, what: string) {
  if (typeof found !== 'number' || found <= known) return;
  throw new TooNew(`${what} is from a newer Sundown Arcade (format ${found}). Update this one to open it.`);
}

/** Numbers in quotes are the usual slip, so text is named as such. */
function found(value: unknown): string {
  if (typeof value === 'string') return `: it is the text ${quote(value)}`;
  return value instanceof Object ? '' : `: it is ${String(value)}`;
}

export function validate<Schema extends v.GenericSchema>(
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
  if (issue.input === undefined) throw new Refusal(`${what} is damaged: ${field} is missing.`);
  throw new Refusal(`${what} is damaged: ${field} is not valid${found(issue.input)}.`);
}

export const Whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Whole, v.minValue(0));
/** An id or a key: never a sentence, never markup. */
export const Key = v.pipe(v.string(), v.regex(/^[\w./@:-]{1,80}$/));

export const recordOf = <Value extends v.GenericSchema>(value: Value, most: number) =>
  v.pipe(v.record(Key, value), v.maxEntries(most));
