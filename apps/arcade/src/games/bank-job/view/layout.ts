// Where everybody stands, and the camera that takes them in. Metres.
import { MathUtils, Vector3, type PerspectiveCamera } from 'three';
import { times } from '../../../art/mesh/patterns.ts';
import { degreesAcross, fitLens } from '../../../stage/lens.ts';
import type { Rect } from '../../../stage/viewport.ts';

export const GALLERY = { height: 2.5, z: -6 };
/** The width of a robber and a safe. */
const BOOTH = { tight: 3.45, roomy: 4.5 };

/** `pitch` and the `vertical` view are in degrees. Two rows take a long lens, which keeps the back one and the guard large. */
const ONE_ROW = { z: 2, from: [0, 6.6, 21], pitch: -6.2, vertical: 31, hazeFrom: 25 } as const;
const TWO_ROWS = { z: 13, from: [0, 21, 54], pitch: -18.6, vertical: 19, hazeFrom: 58 } as const;

/** An upright screen has two rows of robbers, if there are more than three. */
export function layOut(seats: number, area: Rect) {
  const isUpright = area.width < area.height;
  const booth = isUpright || seats > 4 ? BOOTH.tight : BOOTH.roomy;
  const row = (count: number, z: number) =>
    times(count, (index) => new Vector3((index - (count - 1) / 2) * booth, 0, z));
  const hasTwoRows = seats > 3 && isUpright;
  const behind = hasTwoRows ? Math.floor(seats / 2) : 0;
  const shot = hasTwoRows ? TWO_ROWS : ONE_ROW;
  const halfWidth = (Math.max(seats - behind, 2.4) * booth) / 2 + 0.3;
  const distance = Math.hypot(shot.from[2] - shot.z - 1, shot.from[1] - 3);
  const horizontal = degreesAcross(2 * halfWidth, distance);
  return {
    booths: [...row(behind, ONE_ROW.z - 1), ...row(seats - behind, shot.z)],
    hazeFrom: shot.hazeFrom,
    aim(camera: PerspectiveCamera, room: Rect) {
      camera.position.fromArray(shot.from);
      camera.rotation.set(MathUtils.degToRad(shot.pitch), 0, 0);
      fitLens(camera, area, room, { vertical: shot.vertical, horizontal });
    },
  };
}
