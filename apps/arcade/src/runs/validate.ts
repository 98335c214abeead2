import * as v from 'valibot';
import { excerpt, Refusal, type Subject } from '../games/refusal.ts';

export function refuseNewer(format: unknown, known: number, subject: Subject) {
  if (typeof format === 'number' && format > known) throw new Refusal('data.tooNew', { subject, format });
}

function refusalOf(issue: v.BaseIssue<unknown>, subject: Subject): Refusal {
  const { type, input, requirement } = issue;
  const field = excerpt(v.getDotPath(issue) ?? '.');
  if (type === 'max_entries' || type === 'max_length')
    return new Refusal('field.tooLarge', { subject, field, limit: Number(requirement) });
  if (input === undefined) return new Refusal('field.missing', { subject, field });
  // Numbers in quotes are the usual slip, so text is named as such.
  if (typeof input === 'string') return new Refusal('field.invalidText', { subject, field, value: excerpt(input) });
  if (input instanceof Object) return new Refusal('field.invalid', { subject, field });
  return new Refusal('field.invalidValue', { subject, field, value: String(input as number | boolean | null) });
}

export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  subject: Subject,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw refusalOf(parsed.issues[0], subject);
}

export const Whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Whole, v.minValue(0));
/** An id or a key: never a sentence, never markup. */
export const Key = v.pipe(v.string(), v.regex(/^[\w./@:-]{1,80}$/));
/** A player's track, as far as its letters show. The game checks the rest. */
export const TrackCode = v.pipe(v.string(), v.regex(/^\d[a-z\d]{1,4094}$/i));
export const OptionValue = v.union([Key, TrackCode]);

export const recordOf = <Value extends v.GenericSchema>(value: Value, most: number) =>
  v.pipe(v.record(Key, value), v.maxEntries(most));
