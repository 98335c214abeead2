/** The train, in ms of running: a wagon's roof, then a gap up to the next one. */
export const ROOF = 1160;
export const WAGON = 1500;
export const JUMP = 520;

/** Someone who runs along the roofs. After a fall she climbs onto the next one. */
export function createRunner() {
  let [time, jumpedAt, jumps] = [0, -WAGON, 0];
  // Edges and presses lie on whole milliseconds, which a sum of frames misses by a hair.
  const whole = () => Math.floor(time + 1e-6);

  return {
    run: (dt: number) => (time += dt),
    jump() {
      jumpedAt = whole();
      jumps++;
    },
    isGrounded: () => whole() % WAGON < ROOF && whole() >= jumpedAt + JUMP,
    /** The time to the next edge or landing. */
    untilChange() {
      const wagon = whole() - (whole() % WAGON);
      return Math.min(...[wagon + ROOF, wagon + WAGON, jumpedAt + JUMP].filter((at) => at > whole())) - time;
    },
    read: () => ({ time, jumpedAt, jumps }),
  };
}
