/** From `real` on, play time runs from `play` at `speed`. */
interface Stretch {
  real: number;
  play: number;
  speed: number;
}

/** Enough history to place any input that the browser still holds. */
const STRETCHES_KEPT = 256;

/**
 * Turns real time stamps, also past ones, into play time. Time is read off the last change of speed and never
 * summed frame by frame, so it cannot drift.
 */
export function createPlayClock(maxGap: number) {
  const stretches: Stretch[] = [];
  let lastFrame = 0;
  let speed = 1;
  let origin = 0;

  function timeAt(stamp: number): number {
    const real = Math.min(stamp, lastFrame + maxGap);
    const stretch = stretches.findLast((candidate) => candidate.real <= real);
    if (!stretch) return stretches[0]?.play ?? origin;
    return stretch.play + (real - stretch.real) * stretch.speed;
  }

  function begin(stretch: Stretch) {
    if (stretches.push(stretch) > STRETCHES_KEPT) stretches.shift();
  }

  return {
    timeAt,
    /** The play time of the last frame. */
    now: () => timeAt(lastFrame),

    /** Notes a frame. Returns true if play time was dropped because the frame came too late. */
    tick(now: number): boolean {
      const stalled = stretches.length > 0 && now - lastFrame > maxGap;
      const play = timeAt(now);
      if (stalled) begin({ real: lastFrame + maxGap, play, speed: 0 });
      if (stalled || stretches.length === 0) {
        begin({ real: now, play, speed });
        lastFrame = now;
      }
      lastFrame = Math.max(lastFrame, now);
      return stalled && speed > 0;
    },

    /** Changes the speed from the last frame on. */
    setSpeed(value: number) {
      if (value !== speed && stretches.length > 0) begin({ real: lastFrame, play: timeAt(lastFrame), speed: value });
      speed = value;
    },

    /** Moves play time, which runs on from the next frame. */
    jumpTo(time: number) {
      stretches.length = 0;
      origin = time;
    },
  };
}
