const PREFIX = 'sundown:';

/** Begins the key of a profile that could not be read. */
export const SET_ASIDE = 'set-aside:';

/** Begins the keys of games in progress. */
export const SAVED_GAME = 'progress:';

/** Begins the keys of runs on their way to a server. */
export const OUTBOX = 'outbox:';

/** The key of the tokens that servers have given this browser. */
export const MEMBERSHIPS = 'boards';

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

const get = (key: string) => attempt((store) => store.getItem(PREFIX + key)) ?? undefined;
const put = (key: string, text: string) => attempt((store) => (store.setItem(PREFIX + key, text), true)) ?? false;
const drop = (key: string) => attempt((store) => store.removeItem(PREFIX + key));

/** Takes out the `evictable` keys in turn until the text fits. If it never does, they go back. */
function writeEvicting(key: string, text: string, evictable: Iterable<string>): boolean {
  if (put(key, text)) return true;
  const takenOut = new Map<string, string>();
  let isStored = false;
  for (const other of evictable) {
    if (isStored) break;
    const otherText = get(other);
    if (otherText === undefined) continue;
    takenOut.set(other, otherText);
    drop(other);
    isStored = put(key, text);
  }
  for (const [other, otherText] of takenOut) if (isStored || !put(other, otherText)) unsaved.set(other, otherText);
  return isStored;
}

/** `localStorage` that never throws, under the arcade's own keys. */
export const storage = {
  isBlocked: () => attempt((store) => store.length) === undefined,

  /** Keeps every change in memory, while what is stored must stay as it is. */
  protect: (on: boolean) => void (isReadOnly = on),

  /** What is really stored, as another tab would see it. */
  readStored: get,

  read: (key: string) => unsaved.get(key) ?? get(key),

  /** False if it could be kept only in memory. In a full store the `evictable` keys make way, first to last. */
  write(key: string, text: string, evictable: Iterable<string> = []): boolean {
    const isStored = !isReadOnly && writeEvicting(key, text, evictable);
    if (isStored) unsaved.delete(key);
    else unsaved.set(key, text);
    return isStored;
  },

  hasUnsaved: (start: string) => [...unsaved.keys()].some((key) => key.startsWith(start)),

  forgetUnsaved: () => unsaved.clear(),

  remove(key: string) {
    unsaved.delete(key);
    if (!isReadOnly) drop(key);
  },

  keys(start = ''): string[] {
    const stored = attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index)!)) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(start));
  },
};
