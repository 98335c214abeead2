import { customKey } from './custom.ts';
import type { TrackPlan } from './plan.ts';

/** The driving lesson's: wide and level, with a bend to drift and a row of crates never more than a few seconds away. */
export const school: TrackPlan = {
  // It is in no catalogue, as a player's track is not.
  key: customKey('school'),
  revision: 1,
  width: 22,
  shoulder: 5,
  corners: [
    { x: 0, z: -135, radius: 42, y: 0 },
    { x: -110, z: -135, radius: 42, y: 0 },
    { x: -110, z: -240, radius: 36, y: 0 },
    { x: -220, z: -240, radius: 36, y: 0 },
    { x: -220, z: -40, radius: 36, y: 0 },
    { x: -110, z: -40, radius: 36, y: 0 },
    { x: -110, z: 75, radius: 36, y: 0 },
    { x: 0, z: 75, radius: 36, y: 0 },
  ],
  patches: [],
  jumps: [],
  ledges: [],
  forks: [],
  hazards: [],
  crates: [40, 172, 350, 470, 650, 845],
  // The lesson is not timed.
  medals: { gold: 90_000, silver: 100_000, bronze: 110_000 },
  look: {
    theme: 'canyon',
    landmarks: [
      { kind: 'grandstand', distance: 14, offset: 26 },
      { kind: 'balloon', distance: 100, offset: 60 },
      { kind: 'windmill', distance: 130, offset: 24 },
      { kind: 'camp', distance: 215, offset: -33 },
      { kind: 'pueblo', distance: 305, offset: 35 },
      { kind: 'water-tower', distance: 395, offset: 25 },
      { kind: 'arch', distance: 500, offset: 0 },
      { kind: 'balloon', distance: 570, offset: 70 },
      { kind: 'outpost', distance: 680, offset: -35 },
      { kind: 'oasis', distance: 790, offset: 38 },
      { kind: 'windmill', distance: 880, offset: 24 },
    ],
    tunnels: [],
    towns: [],
  },
};
