import type { TrackPlan } from '../plan.ts';

/** Wide and fast over rolling dunes. The far hairpin can be cut through deep sand. */
export const duneFlats: TrackPlan = {
  key: 'dune-flats',
  name: 'Dune Flats',
  hint: 'Flat out, and a shortcut if you have a boost',
  revision: 1,
  width: 18,
  shoulder: 5,
  corners: [
    { x: 0, z: -130, radius: 65, y: 1 },
    { x: -90, z: -150, radius: 70, y: 8 },
    { x: -160, z: -105, radius: 70, y: 2 },
    { x: -215, z: -112, radius: 70, y: 2 },
    { x: -365, z: -130, radius: 28, y: 2 },
    { x: -275, z: -5, radius: 70, y: 2 },
    { x: -240, z: 55, radius: 55, y: 7 },
    { x: -180, z: 55, radius: 50, y: 2 },
    { x: -120, z: 25, radius: 42, y: 6 },
    { x: -70, z: 105, radius: 45, y: 1 },
    { x: 0, z: 90, radius: 36, y: 0 },
  ],
  patches: [
    { surface: 'sand', from: 205, to: 230, left: 2, right: 10 },
    { surface: 'sand', from: 690, to: 712, left: 3, right: 10 },
  ],
  jumps: [],
  shortcut: { from: 368, to: 516, width: 13 },
  crates: [70, 290, 650],
  medals: { gold: 100_000, silver: 108_000, bronze: 118_000 },
  look: { theme: 'dunes', landmarks: [], tunnels: [], towns: [] },
};
