import type { TrackPlan } from '../plan.ts';

/** Open range: three herds stampede across, and the river is forded twice. */
export const stampedeFord: TrackPlan = {
  key: 'stampede-ford',
  revision: 1,
  width: 18,
  shoulder: 4,
  corners: [
    { x: 0, z: -120, radius: 38, y: 4 },
    { x: -80, z: -150, radius: 40, y: 8 },
    { x: -130, z: -75, radius: 38, y: 4 },
    { x: -235, z: -120, radius: 36, y: 6 },
    { x: -255, z: -10, radius: 60, y: 2 },
    { x: -275, z: 135, radius: 28, y: 2 },
    { x: -165, z: 75, radius: 40, y: 2 },
    { x: -90, z: 140, radius: 38, y: 5 },
    { x: 0, z: 115, radius: 36, y: 0 },
  ],
  patches: [
    { surface: 'water', from: 462, to: 488, left: -14, right: 14 },
    { surface: 'water', from: 895, to: 921, left: -14, right: 14 },
    { surface: 'mud', from: 285, to: 310, left: -10, right: -3 },
    { surface: 'mud', from: 790, to: 812, left: -10, right: -3 },
    { surface: 'dash', from: 928, to: 935, left: 3, right: 8 },
  ],
  jumps: [],
  ledges: [],
  forks: [],
  hazards: [
    { kind: 'cattle', distance: 62, side: 1, period: 7, delay: 3 },
    { kind: 'cattle', distance: 434, side: 1, period: 7, delay: 2 },
    { kind: 'cattle', distance: 745, side: -1, period: 6, delay: 3 },
  ],
  crates: [150, 385, 830],
  medals: { gold: 95_000, silver: 104_000, bronze: 118_000 },
  look: { theme: 'dunes', landmarks: [], tunnels: [], towns: [] },
};
