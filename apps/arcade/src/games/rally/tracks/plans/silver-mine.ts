import type { TrackPlan } from '../plan.ts';

/** Switchbacks up the mountain, then a long winding plunge through the mine. */
export const silverMine: TrackPlan = {
  key: 'silver-mine',
  name: 'Silver Mine',
  hint: 'Up the switchbacks, down the tunnel',
  revision: 1,
  width: 15,
  shoulder: 3,
  corners: [
    { x: 0, z: -100, radius: 27, y: 1 },
    { x: 60, z: -100, radius: 27, y: 4 },
    { x: 60, z: 10, radius: 26, y: 10 },
    { x: 118, z: 10, radius: 26, y: 13 },
    { x: 118, z: -120, radius: 34, y: 20 },
    { x: 205, z: -120, radius: 38, y: 22 },
    { x: 215, z: -45, radius: 50, y: 18, shoulder: 1 },
    { x: 182, z: 15, radius: 45, y: 12, shoulder: 1 },
    { x: 205, z: 110, radius: 42, y: 5, shoulder: 1 },
    { x: 105, z: 110, radius: 50, y: 1, shoulder: 1 },
    { x: 60, z: 85, radius: 40, y: 0 },
    { x: 0, z: 95, radius: 27, y: 0 },
  ],
  patches: [{ surface: 'dash', from: 735, to: 742, left: -2.5, right: 2.5 }],
  jumps: [],
  crates: [175, 440, 760],
  medals: { gold: 100_000, silver: 108_000, bronze: 118_000 },
  look: { theme: 'mine', landmarks: [], tunnels: [{ from: 520, to: 745 }], towns: [] },
};
