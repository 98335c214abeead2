const TURN = 2 * Math.PI;

/** The same direction, from −π up to but not including π. */
export function wrapAngle(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

/** The shorter turn that takes `from` to `to`, with its sign. */
export function angleDifference(from: number, to: number): number {
  return wrapAngle(to - from);
}

/** Like `lerp`, along the shorter arc. */
export function lerpAngle(from: number, to: number, fraction: number): number {
  return from + angleDifference(from, to) * fraction;
}
