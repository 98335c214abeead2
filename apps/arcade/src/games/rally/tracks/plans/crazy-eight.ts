import type { TrackPlan } from '../plan.ts';

/** A figure of eight with banked loops, where the mine carts have the right of way. */
export const crazyEight: TrackPlan = {
  key: 'crazy-eight',
  revision: 1,
  width: 15,
  shoulder: 2.5,
  corners: [
    { x: 0, z: -165, radius: 44, y: 0, bank: 16 },
    { x: 96, z: -165, radius: 44, y: 4, bank: 16 },
    { x: 96, z: -69, radius: 44, y: 8, bank: 16 },
    { x: -110, z: -69, radius: 36, y: 10 },
    { x: -112, z: 5, radius: 45, y: 3 },
    { x: -186, z: 78, radius: 30, y: 3 },
    { x: -105, z: 122, radius: 50, y: 3 },
    { x: -60, z: 170, radius: 32, y: 3, bank: 12 },
    { x: 0, z: 140, radius: 32, y: 1, bank: 12 },
  ],
  patches: [{ surface: 'dash', from: 440, to: 447, left: -3, right: 3 }],
  jumps: [],
  ledges: [],
  forks: [{ risk: 'carts', from: 566, to: 716, width: 11 }],
  hazards: [
    { kind: 'carts', distance: 140, side: 1, period: 5, delay: 1 },
    { kind: 'carts', distance: 930, side: -1, period: 5, delay: 2 },
  ],
  crates: [200, 480, 785],
  medals: { gold: 95_000, silver: 104_000, bronze: 119_000 },
  look: { theme: 'mine', landmarks: [], tunnels: [], towns: [] },
};
