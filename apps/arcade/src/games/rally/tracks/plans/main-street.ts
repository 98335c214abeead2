import type { TrackPlan } from '../plan.ts';

/** Square corners between the boardwalks, then out round Boot Hill and back over the railway. */
export const mainStreet: TrackPlan = {
  key: 'main-street',
  name: 'Main Street',
  hint: 'Square corners through town',
  revision: 1,
  width: 16,
  shoulder: 1.2,
  corners: [
    { x: 0, z: -120, radius: 22, y: 0 },
    { x: -75, z: -120, radius: 22, y: 0 },
    { x: -75, z: -195, radius: 22, y: 0 },
    { x: -165, z: -195, radius: 24, y: 0 },
    { x: -165, z: -100, radius: 45, y: 2, shoulder: 4 },
    { x: -245, z: -45, radius: 45, y: 9, shoulder: 4 },
    { x: -215, z: 55, radius: 45, y: 11, shoulder: 4 },
    { x: -120, z: 20, radius: 35, y: 4, shoulder: 4 },
    { x: -75, z: 115, radius: 32, y: 0, shoulder: 3 },
    { x: 0, z: 105, radius: 30, y: 0 },
  ],
  patches: [{ surface: 'dash', from: 30, to: 37, left: 2, right: 7 }],
  jumps: [{ from: 686, to: 694, height: 1.1 }],
  crates: [60, 370, 735],
  medals: { gold: 100_000, silver: 108_000, bronze: 118_000 },
  look: {
    theme: 'town',
    landmarks: [],
    tunnels: [],
    towns: [
      { from: 0, to: 380 },
      { from: 860, to: 940 },
    ],
  },
};
