import type { TrackPlan } from '../tracks/plan.ts';

/** A figure of eight with one of everything that a track can have. */
export const everything: TrackPlan = {
  key: 'everything',
  revision: 1,
  width: 16,
  shoulder: 3,
  corners: [
    { x: 0, z: -230, radius: 42, y: 0, bank: 16 },
    { x: 110, z: -230, radius: 42, y: 3, bank: 16 },
    { x: 110, z: -90, radius: 40, y: 9 },
    { x: -90, z: -90, radius: 60, y: 11 },
    { x: -290, z: -90, radius: 40, y: 2 },
    { x: -315, z: -10, radius: 50, y: 2 },
    { x: -400, z: 70, radius: 30, y: 2 },
    { x: -290, z: 130, radius: 50, y: 2 },
    { x: -230, z: 190, radius: 40, y: 2 },
    { x: -140, z: 170, radius: 50, y: 2 },
    { x: -60, z: 260, radius: 28, y: 2 },
    { x: 0, z: 150, radius: 50, y: 1 },
  ],
  patches: [
    { surface: 'dash', from: 600, to: 607, left: -3, right: 3 },
    { surface: 'sand', from: 170, to: 200, left: -9, right: -3 },
    { surface: 'mud', from: 1170, to: 1200, left: -9, right: -1 },
    { surface: 'water', from: 1510, to: 1540, left: -14, right: 14 },
  ],
  jumps: [{ from: 620, to: 632, height: 2.5, gap: 16 }],
  ledges: [
    { from: 380, to: 460, side: -1 },
    { from: 720, to: 770, side: 0 },
  ],
  forks: [
    { risk: 'carts', from: 880, to: 1090, width: 10 },
    { risk: 'drop', from: 1270, to: 1450, width: 7 },
  ],
  hazards: [
    { kind: 'train', distance: 1590, side: 1, period: 12, delay: 6 },
    { kind: 'cattle', distance: 1525, side: -1, period: 8, delay: 2 },
    { kind: 'carts', distance: 145, side: 1, period: 5, delay: 0 },
    { kind: 'boulders', distance: 375, side: -1, period: 3, delay: 0 },
  ],
  crates: [46, 560, 1120],
  medals: { gold: 150_000, silver: 160_000, bronze: 180_000 },
  look: { theme: 'canyon', landmarks: [], tunnels: [], towns: [] },
};
