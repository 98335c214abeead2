// Players' tracks for tests. Importing this lets the rules take their codes.
import { encodeTrack } from '../custom/code.ts';
import { trackCodes } from '../custom/index.ts';
import { corner, square } from './square.ts';

export { trackCodes };

/** The code of a ring of about 430 m, which is quick to drive. Each `size` is another track. */
export function ring({ size = 0, ...changes } = {}) {
  const corners = [corner(0, -70), corner(100 + size, -70), corner(100 + size, 70), corner(0, 70)];
  return encodeTrack(square({ name: 'Ring', corners, crates: [150], ...changes }));
}
