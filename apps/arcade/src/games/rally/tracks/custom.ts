// How a player's track is told from a built-in one. The folder `custom` beside this one reads and writes its code.

/** Where each part of a code begins: after its format come its length, a checksum, the driving hash, and then numbers. */
export const HEAD = { length: 1, checksum: 4, hash: 12, numbers: 44 };

const PREFIX = 'custom-';

/** No built-in track's key begins with a digit. */
export const isTrackCode = (track: string) => /^\d/.test(track);

export const customKey = (drivingHash: string) => PREFIX + drivingHash;
export const isCustomKey = (key: string) => key.startsWith(PREFIX);
/** Stricter, for a stranger's text: not that of a mirror image. */
export const isWholeCustomKey = (key: string) => /^custom-[\da-f]{32}$/.test(key);

/** The key of the plan that `planOf` would give. A code only states its hash: opening it checks that. */
export const keyOf = (track: string) =>
  track.replace(/^\d\w*/, (code) => customKey(code.slice(HEAD.hash, HEAD.numbers)));
