import { planOf } from '../tracks/index.ts';

export const corner = (x, z, more = {}) => ({ x, z, radius: 30, y: 0, ...more });
export const SQUARE = [corner(0, -100), corner(200, -100), corner(200, 100), corner(0, 100)];

/** A bare, level track of 200 m a side, 16 m wide with shoulders of 3.5 m. It turns right. */
export const square = (changes = {}) => ({
  ...planOf('red-canyon'),
  key: 'square',
  corners: SQUARE,
  patches: [],
  jumps: [],
  crates: [],
  look: { theme: 'canyon', landmarks: [], tunnels: [], towns: [] },
  ...changes,
});

/** Changes that make it a figure of eight, which passes 12 m over itself at x = 0, z = −70. */
export const EIGHT = {
  corners: [
    corner(0, -170),
    corner(100, -170, { y: 6 }),
    corner(100, -70, { y: 12 }),
    corner(-100, -70, { y: 12 }),
    corner(-100, 170, { y: 2 }),
    corner(0, 170),
  ],
};
