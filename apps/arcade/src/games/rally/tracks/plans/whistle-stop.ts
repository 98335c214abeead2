import type { TrackPlan } from '../plan.ts';

/** Weaves over the railway three times, neck and neck with the train, and comes home over its tunnel. */
export const whistleStop: TrackPlan = {
  key: 'whistle-stop',
  revision: 1,
  width: 16,
  shoulder: 3,
  corners: [
    { x: 0, z: -120, radius: 40, y: 0 },
    { x: 86, z: -120, radius: 40, y: 0 },
    { x: 86, z: -28, radius: 40, y: 0 },
    { x: 172, z: -28, radius: 40, y: 0 },
    { x: 172, z: -135, radius: 38, y: 1, bank: 12 },
    { x: 262, z: -135, radius: 38, y: 8, bank: 12 },
    { x: 262, z: 5, radius: 45, y: 12 },
    { x: 200, z: 80, radius: 42, y: 6 },
    { x: 130, z: 45, radius: 36, y: 3 },
    { x: 72, z: 110, radius: 34, y: 1 },
    { x: 0, z: 90, radius: 32, y: 0 },
  ],
  patches: [
    { surface: 'dash', from: 575, to: 582, left: -3, right: 3 },
    { surface: 'sand', from: 745, to: 767, left: -9, right: -3 },
  ],
  jumps: [{ from: 596, to: 606, height: 1.6 }],
  ledges: [],
  forks: [],
  hazards: [{ kind: 'train', distance: 60, side: -1, period: 17, delay: 15 }],
  crates: [130, 520, 860],
  medals: { gold: 97_000, silver: 105_000, bronze: 118_000 },
  look: { theme: 'dunes', landmarks: [], tunnels: [], towns: [] },
};
