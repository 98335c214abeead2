import fc from 'fast-check';

export const SEEDED = { seed: 1877, numRuns: process.env.FULL ? 3000 : 250 };

/** `text` cut short, or with a few characters changed, added or taken out. */
export const damagedText = (text) =>
  fc
    .tuple(
      fc.nat(text.length - 1),
      fc.oneof(fc.nat(4), fc.constant(Infinity)),
      fc.string({ maxLength: 4, unit: fc.constantFrom(...'aZ09_-"{}[],:\\ é\u0000'.split('')) }),
    )
    .map(([at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed));

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const inner = Object.keys(value).slice(0, Array.isArray(value) ? 3 : undefined);
  return [path, ...inner.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

/** The JSON of `data` with one value swapped for any other, or left out. */
export const damagedJson = (data) =>
  fc
    .tuple(
      fc.constantFrom(...pathsIn(data).slice(1)),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, -1, 0, 0.5, 1e300, '__proto__')),
    )
    .map(([path, value]) => {
      const copy = structuredClone(data);
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
      return JSON.stringify(copy);
    });

/** How editors and mail save a JSON text again. */
export const resaved = (text) => {
  const indented = JSON.stringify(JSON.parse(text), null, '\t');
  return {
    'as it is': Buffer.from(text),
    'with a byte order mark': Buffer.from(`\ufeff${text}`),
    'indented, with CRLF': Buffer.from(`${indented}\n`.replaceAll('\n', '\r\n')),
    'in UTF-16': Buffer.from(`\ufeff${indented}`, 'utf16le'),
    'in big-endian UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  };
};
