export interface SliceOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(this: void, share: number): void;
  /** False on a thread that has nothing else to do. */
  rests?: boolean;
}

/** Does long work a slice at a time, and lets the page run between slices. */
export async function inSlices<Outcome>(work: Iterator<number | void, Outcome>, options: SliceOptions) {
  const { signal, onProgress, rests = true } = options;
  for (;;) {
    signal?.throwIfAborted();
    const slice = work.next();
    if (slice.done) return slice.value;
    if (slice.value !== undefined) onProgress?.(slice.value);
    if (rests) await new Promise((resolve) => setTimeout(resolve));
  }
}
