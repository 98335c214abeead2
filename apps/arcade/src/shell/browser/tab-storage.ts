import * as v from 'valibot';

/** Merely naming `sessionStorage` throws where it is blocked. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A value that outlasts a reload, and that no other tab sees. */
export const tabItem = <Schema extends v.GenericSchema>(key: string, schema: Schema) => ({
  read: () => attempt(() => v.parse(schema, JSON.parse(sessionStorage.getItem(key)!))),
  /** False if it would not outlast a reload. */
  write: (value: v.InferOutput<Schema>) =>
    attempt(() => (sessionStorage.setItem(key, JSON.stringify(value)), true)) ?? false,
  remove: () => attempt(() => sessionStorage.removeItem(key)),
});
