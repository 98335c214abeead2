// Randomness for looks alone. The rules have their own streams, so nothing drawn can change a result.
import { createRandom } from '@sundown/core';

let stream = createRandom(0, 'looks');

/** Call before building scenery, so that a place looks the same on every visit. */
export function seedLooks(seed: number): void {
  stream = createRandom(seed, 'looks');
}

export const random = (low = 0, high = 1) => stream.between(low, high);

/** Anything from −`reach` to `reach`. */
export const jitter = (reach: number) => random(-reach, reach);

export const anyAngle = () => random(0, 2 * Math.PI);

export const pick = <Choice>(choices: readonly Choice[]) => stream.pick(choices);
