/** The ghost is sent to a friend, whose screen has 60 Hz. */
const PLAYBACK_FRAME = 1000 / 60;

export function naive() {
  let x = 0;
  let recording: number[] | undefined;
  let samples: number[] = [];
  let elapsed = 0;

  return {
    drive() {
      x = elapsed = 0;
      recording = [];
    },
    stop() {
      samples = recording ?? samples;
      recording = undefined;
    },
    update(dt: number) {
      // ✗ One sample a frame, and none of them knows its time.
      recording?.push((x += 0.13 * dt));
      elapsed += dt;
    },
    read: () => ({
      x,
      ghostX:
        samples[Math.floor(elapsed / PLAYBACK_FRAME)] ?? samples.at(-1),
      samples,
      duration: samples.length * PLAYBACK_FRAME,
    }),
  };
}
