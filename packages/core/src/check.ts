const LONGEST_QUOTE = 100;

/** A value as a message quotes it. */
export function quote(value: unknown): string {
  const text = typeof value === 'string' || typeof value === 'object' ? JSON.stringify(value) : String(value as number);
  return text.slice(0, LONGEST_QUOTE);
}

/** Throws an error that names the value unless `ok`. */
export function check(ok: boolean, name: string, wanted: string, value: unknown): asserts ok {
  if (!ok) throw new RangeError(`${name} must be ${wanted}, got ${quote(value)}`);
}

export function finite(name: string, value: number): number {
  check(Number.isFinite(value), name, 'a finite number', value);
  return value;
}

export function positive(name: string, value: number): number {
  check(Number.isFinite(value) && value > 0, name, 'a finite number above 0', value);
  return value;
}

export function nonNegative(name: string, value: number): number {
  check(Number.isFinite(value) && value >= 0, name, 'a finite number, 0 or more', value);
  return value;
}

export function whole(name: string, value: number, least = -Infinity): number {
  if (!Number.isSafeInteger(value) || value < least) {
    check(false, name, least > -Infinity ? `a whole number, ${least} or more` : 'a whole number', value);
  }
  return value;
}

/** Stands for `Infinity` in a component, as JSON cannot hold that. */
export const ENDLESS = Number.MAX_SAFE_INTEGER;

export function endless(name: string, value: number): number {
  return value === Infinity ? ENDLESS : nonNegative(name, value);
}

/** Looks up something that was declared by name. */
export function declared<Value>(name: string, key: string, table: ReadonlyMap<string, Value>): Value {
  if (!table.has(key)) check(false, name, `one of ${[...table.keys()].join(', ')}`, key);
  return table.get(key)!;
}
