import type { TrackPlan } from '../plan.ts';

/** Climbs against rolling boulders to the unfenced rim, and leaps off the mesa over a gorge. */
export const eaglesLeap: TrackPlan = {
  key: 'eagles-leap',
  revision: 1,
  width: 16,
  shoulder: 3,
  corners: [
    { x: 0, z: -80, radius: 32, y: 1 },
    { x: -75, z: -80, radius: 40, y: 4 },
    { x: -175, z: -115, radius: 34, y: 17 },
    { x: -180, z: -192, radius: 34, y: 22 },
    { x: -100, z: -192, radius: 55, y: 23 },
    { x: -35, z: -258, radius: 34, y: 23 },
    { x: 30, z: -192, radius: 55, y: 23 },
    { x: 100, z: -192, radius: 36, y: 23 },
    { x: 100, z: 75, radius: 42, y: 2, width: 18, bank: 16 },
    { x: 0, z: 75, radius: 42, y: 0, width: 18, bank: 16 },
  ],
  patches: [{ surface: 'dash', from: 680, to: 687, left: -3, right: 3 }],
  jumps: [{ from: 696, to: 708, height: 3.4, gap: 24 }],
  ledges: [
    { from: 245, to: 335, side: -1 },
    { from: 590, to: 660, side: -1 },
  ],
  forks: [{ risk: 'drop', from: 372, to: 556, width: 7 }],
  hazards: [{ kind: 'boulders', distance: 230, side: 1, period: 3, delay: 2 }],
  crates: [50, 465, 800],
  medals: { gold: 98_000, silver: 106_000, bronze: 120_000 },
  look: { theme: 'canyon', landmarks: [], tunnels: [], towns: [] },
};
