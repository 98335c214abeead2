/** A number's least and greatest value, and the step that an editor and a track's code keep it to. */
export interface Range {
  min: number;
  max: number;
  step: number;
}

const range = (min: number, max: number, step = 1): Range => ({ min, max, step });

/** Of the centre line, in metres. */
export const LAP_LENGTH = range(300, 2000);

const distance = range(0, LAP_LENGTH.max);
const span = { from: distance, to: distance };
const width = range(10, 26);
const shoulder = range(0, 8, 0.1);
const across = range(-500, 500);
const offset = range(-14, 14, 0.5);

/** The range of each number in a plan, by its list and its field. */
export const RANGES = {
  track: { width, shoulder },
  corners: { x: across, z: across, radius: range(10, 200), y: range(0, 60), width, shoulder, bank: range(0, 20) },
  patches: { ...span, left: offset, right: offset },
  jumps: { ...span, height: range(0.5, 4, 0.1), gap: range(0, 40) },
  ledges: { ...span, side: range(-1, 1) },
  forks: { ...span, width: range(6, 16) },
  hazards: { distance, side: range(-1, 1, 2), period: range(3, 60), delay: range(0, 59) },
  crates: { distance },
  landmarks: { distance, offset: range(-100, 100) },
  tunnels: span,
  towns: span,
};

/** The most entries in each list. */
export const MOST = {
  corners: 32,
  patches: 16,
  jumps: 6,
  ledges: 6,
  forks: 3,
  hazards: 8,
  crates: 6,
  landmarks: 24,
  tunnels: 4,
  towns: 4,
};

/** The least seconds between passes, which leave time to get by. */
export const SHORTEST_PERIOD = { train: 10, cattle: 6, carts: 4, boulders: 3 };
