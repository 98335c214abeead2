import { MOST } from '../tracks/limits.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const span = (index) => ({ from: 1900 + index, to: 1950 + index });

/** Every list full, every optional number given, and all of them as long as they can be spelled. It can't be raced. */
export const dressed = (corners = MOST.corners) => ({
  name: '𝔚'.repeat(32),
  width: 26,
  shoulder: 7.9,
  corners: times(corners, (index) => ({
    x: 500 - index,
    z: index - 500,
    radius: 200,
    y: 60,
    width: 26,
    shoulder: 7.9,
    bank: 20,
  })),
  patches: times(MOST.patches, (index) => ({ surface: 'water', ...span(index), left: -13.5, right: 13.5 })),
  jumps: times(MOST.jumps, (index) => ({ ...span(index), height: 3.9, gap: 40 })),
  ledges: times(MOST.ledges, (index) => ({ ...span(index), side: -1 })),
  forks: times(MOST.forks, (index) => ({ risk: 'carts', ...span(index), width: 16 })),
  hazards: times(MOST.hazards, () => ({ kind: 'boulders', distance: 1999, side: -1, period: 60, delay: 59 })),
  crates: times(MOST.crates, (index) => 1900 + index),
  look: {
    theme: 'canyon',
    landmarks: times(MOST.landmarks, () => ({ kind: 'water-tower', distance: 1999, offset: -100 })),
    tunnels: times(MOST.tunnels, span),
    towns: times(MOST.towns, span),
  },
});
