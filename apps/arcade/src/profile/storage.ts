const PREFIX = 'sundown:';

/** What storage would not take. It lasts until the tab closes, and can still be exported. */
const unsaved = new Map<string, string>();

let isReadOnly = false;

/** Merely naming `localStorage` throws where it is blocked. */
function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** `localStorage` that never throws, under the arcade's own keys. */
export const storage = {
  isBlocked: () => attempt((store) => store.length) === undefined,

  /** Keeps every change in memory, while what is stored must stay as it is. */
  protect: (on: boolean) => void (isReadOnly = on),

  /** What is really stored, as another tab would see it. */
  readStored: (key: string) => attempt((store) => store.getItem(PREFIX + key)) ?? undefined,

  read: (key: string) => unsaved.get(key) ?? storage.readStored(key),

  /** False if it could be kept only in memory. */
  write(key: string, text: string): boolean {
    const isStored = !isReadOnly && (attempt((store) => (store.setItem(PREFIX + key, text), true)) ?? false);
    if (isStored) unsaved.delete(key);
    else unsaved.set(key, text);
    return isStored;
  },

  remove(key: string) {
    unsaved.delete(key);
    if (!isReadOnly) attempt((store) => store.removeItem(PREFIX + key));
  },

  keys(start = ''): string[] {
    const stored = attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index)!)) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(start));
  },
};
