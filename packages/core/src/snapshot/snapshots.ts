/** Copies of one game's whole state. Sessions and rollback need no more of a game than this. */
export interface Snapshots<Snapshot = unknown> {
  /** A copy that later play leaves as it is. */
  take(this: void): Snapshot;
  /** Puts the game back. The same snapshot can be restored any number of times. */
  restore(this: void, snapshot: Snapshot): void;
  /** A whole number below 2³², the same for equal states in every engine. */
  hash(this: void, snapshot: Snapshot): number;
  /** Compact bytes, for a save file or a late joiner. */
  encode(this: void, snapshot: Snapshot): Uint8Array<ArrayBuffer>;
  /** Throws, naming the cause, if the bytes are damaged or are of another game. It changes nothing. */
  decode(this: void, bytes: Uint8Array): Snapshot;
  /** The first field in which two snapshots differ, with both values, or undefined if they are equal. */
  difference(this: void, first: Snapshot, second: Snapshot): string | undefined;
}
