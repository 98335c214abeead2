// What a new draft starts from.
import { decodeTrack } from '../../custom/code.ts';
import { refuseFaults } from '../../custom/faults.ts';
import type { Design } from '../../custom/fields.ts';
import { checkCorners } from '../../tracks/check/road.ts';
import { hasShape } from './road.ts';

const corner = (x: number, z: number) => ({ x, z, radius: 40, y: 0 });

/** A bare loop, with straights long enough for anything. */
export const BLANK: Design = {
  name: '',
  width: 16,
  shoulder: 3,
  corners: [corner(-130, 90), corner(-130, -90), corner(130, -90), corner(130, 90)],
  patches: [],
  jumps: [],
  ledges: [],
  forks: [],
  hazards: [],
  crates: [],
  look: { theme: 'canyon', landmarks: [], tunnels: [], towns: [] },
};

/** Refuses a code that is damaged, or that has no road to show. */
export function openDesign(code: string): Design {
  const plan = decodeTrack(code);
  if (!hasShape(plan.corners)) refuseFaults(checkCorners(plan));
  return plan;
}
