// Randomness for looks alone. The rules have their own stream, so nothing drawn can change a result.
let state = 1;

/** Call before building scenery, so that a place looks the same on every visit. */
export function seedLooks(seed: number): void {
  state = seed | 0;
}

/** Mulberry32. */
export function random(low = 0, high = 1): number {
  state = (state + 0x6d2b79f5) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
}

/** Anything from −`reach` to `reach`. */
export function jitter(reach: number): number {
  return random(-reach, reach);
}

export function pick<T>(choices: readonly T[]): T {
  return choices[Math.floor(random(0, choices.length))];
}
