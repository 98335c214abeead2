import { excerpt, Refusal } from '../../refusal.ts';
import { decodeTrack, encodeTrack } from './code.ts';
import type { Design } from './fields.ts';

const FORMAT = 1;

/** JSON for people to read and edit too: each entry of a list has a line. */
function layOut(value: unknown, indent = ''): string {
  const isList = Array.isArray(value);
  const entries = value instanceof Object ? Object.entries(value) : [];
  if (entries.every(([, entry]) => !(entry instanceof Object)))
    return JSON.stringify(value, null, 1).replace(/\n\s*/g, ' ');
  const lines = entries.map(
    ([key, entry]) => `${indent}  ${isList ? '' : `"${key}": `}${layOut(entry, `${indent}  `)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

function designOf(code: string): Design {
  const { key: _key, revision: _revision, medals: _medals, ...design } = decodeTrack(code);
  return design;
}

export const writeTrackFile = (code: string) => `${layOut({ format: FORMAT, ...designOf(code) })}\n`;

/** The path of the first field that a code does not keep, such as a misspelt one. */
function strayField(given: unknown, kept: unknown): string[] | undefined {
  if (!(given instanceof Object)) return undefined;
  for (const [key, value] of Object.entries(given)) {
    const isKept = kept instanceof Object && Object.hasOwn(kept, key);
    const path = isKept ? strayField(value, (kept as Record<string, unknown>)[key]) : [];
    if (path) return [key, ...path];
  }
  return undefined;
}

/** The code of a track file's JSON. Like a draft's, its road may have faults. */
export function codeInFile({ format, ...design }: { format?: unknown; name?: unknown }): string {
  const subject = 'file';
  if (typeof format === 'number' && format > FORMAT) throw new Refusal('data.tooNew', { subject, format });
  if (format === undefined) throw new Refusal('field.missing', { subject, field: 'format' });
  if (typeof format === 'string')
    throw new Refusal('field.invalidText', { subject, field: 'format', value: excerpt(format) });
  if (format !== FORMAT) throw new Refusal('field.invalid', { subject, field: 'format' });
  if (typeof (design.name ?? '') !== 'string') throw new Refusal('field.invalid', { subject, field: 'name' });
  // Some editors store an accent apart from its letter.
  const code = encodeTrack({ ...(design as Design), name: (design as Design).name?.normalize() });
  const stray = strayField(design, designOf(code));
  if (stray) throw new Refusal('track.strayField', { field: excerpt(stray.join('.')) });
  return code;
}
