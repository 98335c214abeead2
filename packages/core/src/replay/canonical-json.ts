/** JSON with sorted keys, so that equal data gives equal text. */
export function canonicalJson(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)))
      : value,
  );
}

/** The innermost field in which two pieces of JSON data first differ, with both values. Its path begins with `path`. */
export function firstDifference(
  first: unknown,
  second: unknown,
  path = '',
): { path: string; first: unknown; second: unknown } | undefined {
  if (canonicalJson(first) === canonicalJson(second)) return undefined;
  if (first && second && typeof first === 'object' && typeof second === 'object') {
    for (const key of Object.keys({ ...second, ...first })) {
      const inner = firstDifference(Reflect.get(first, key), Reflect.get(second, key), path ? `${path}.${key}` : key);
      if (inner) return inner;
    }
  }
  return { path, first, second };
}
