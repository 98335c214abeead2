export interface SliceOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(this: void, share: number): void;
}

/** Does long work a slice at a time, and lets the page run between slices. */
export async function inSlices<Outcome>(work: Iterator<number, Outcome>, { signal, onProgress }: SliceOptions) {
  for (;;) {
    signal?.throwIfAborted();
    const slice = work.next();
    if (slice.done) return slice.value;
    onProgress?.(slice.value);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
