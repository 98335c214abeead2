export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The value `fraction` of the way from `from` to `to`. Exact at both ends. */
export function lerp(from: number, to: number, fraction: number): number {
  return fraction === 1 ? to : from + (to - from) * fraction;
}
