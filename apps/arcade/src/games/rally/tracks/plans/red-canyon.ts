import type { TrackPlan } from '../plan.ts';

/** Sweeps uphill through the arch, leaps off the mesa, and winds home along the canyon floor. */
export const redCanyon: TrackPlan = {
  key: 'red-canyon',
  name: 'Red Canyon',
  hint: 'Through the arch and off the mesa',
  revision: 1,
  width: 16,
  shoulder: 3.5,
  corners: [
    { x: 0, z: -85, radius: 55, y: 1 },
    { x: 92, z: -105, radius: 42, y: 5 },
    { x: 120, z: -180, radius: 40, y: 10 },
    { x: 215, z: -165, radius: 40, y: 14 },
    { x: 215, z: -45, radius: 60, y: 14 },
    { x: 215, z: 75, radius: 30, y: 2, width: 18 },
    { x: 140, z: 75, radius: 30, y: 1, width: 18 },
    { x: 125, z: -20, radius: 28, y: 4 },
    { x: 62, z: -5, radius: 28, y: 4 },
    { x: 78, z: 115, radius: 32, y: 0 },
    { x: 0, z: 115, radius: 36, y: 0 },
  ],
  patches: [{ surface: 'dash', from: 400, to: 407, left: -3, right: 3 }],
  jumps: [{ from: 412, to: 424, height: 2.2 }],
  crates: [140, 500, 820],
  medals: { gold: 100_000, silver: 108_000, bronze: 118_000 },
  look: { theme: 'canyon', landmarks: [{ kind: 'arch', distance: 105, offset: 0 }], tunnels: [], towns: [] },
};
