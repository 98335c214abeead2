import { mirror } from '../../../../../art/mesh/patterns.ts';
import { WINDMILL_HUB, windmillTower } from '../../../../../art/scenery/towers.ts';
import { toMatrix, toVector } from '../../../../../stage/placement.ts';
import { sliceAt } from '../../../tracks/course.ts';
import type { Track } from '../../../tracks/track.ts';
import { within } from '../site/chunk.ts';
import { bedPoint, type Plot } from '../site/ground-plan.ts';
import type { Site } from '../site/site.ts';
import { grandstand } from '../trackside/crowd.ts';
import { type Sails, WINDMILL_SCALE } from '../trackside/moving-scenery.ts';
import { DESERT_LANDMARKS } from './desert.ts';
import type { Landmark } from './landmark.ts';
import { MINE_LANDMARKS } from './mine.ts';
import { RAILWAY_LANDMARKS } from './railway.ts';
import { SETTLER_LANDMARKS } from './settlers.ts';

export type Landmarks = Record<string, Landmark | undefined>;

/** The first cup's. The rest load with `features`. */
export const LANDMARKS: Landmarks = {
  grandstand: { radius: 8, draw: grandstand },
  ...DESERT_LANDMARKS,
  ...MINE_LANDMARKS,
  ...RAILWAY_LANDMARKS,
  ...SETTLER_LANDMARKS,
};

/** Over a narrower road, a landmark that spans it would come down into the camera's way. */
const LEAST_WALL = 9; // m

const spanAt = (track: Track, distance: number) => Math.max(LEAST_WALL, sliceAt(track, distance).wall);

function landmarksOf({ plan }: Track, known: Landmarks) {
  return plan.look.landmarks.map(({ kind, distance, offset }) => {
    const landmark = known[kind];
    if (landmark) return { landmark, distance, offset };
    throw new RangeError(`Track "${plan.key}": "${kind}" is no landmark. Choose from ${Object.keys(known).join(', ')}`);
  });
}

/** The ground that a track's landmarks stand on. */
export function landmarkPlots(track: Track, known = LANDMARKS): Plot[] {
  return landmarksOf(track, known).flatMap(({ landmark: { radius }, distance, offset }) => {
    const feet = offset ? [offset] : mirror((side) => side * (spanAt(track, distance) + radius));
    return feet.map((foot) => {
      const { x, y, z } = bedPoint(track, distance, foot);
      return { x, y, z, radius };
    });
  });
}

/** Returns the hubs of the windmills, whose sails are drawn apart so that they can turn. */
export function placeLandmarks({ track, theme, layersAt }: Site, known: Landmarks): Sails[] {
  const mills: Sails[] = [];
  for (const { landmark, distance, offset } of landmarksOf(track, known)) {
    const { heading } = sliceAt(track, distance);
    const wall = spanAt(track, distance);
    const layers = layersAt(distance);
    const rotation = [0, heading - (Math.sign(offset) * Math.PI) / 2, 0] as const;
    const position = bedPoint(track, distance, offset, offset ? -0.15 : 0);
    within(layers, { position, rotation }, () => landmark.draw?.(layers, { theme, wall, side: Math.sign(offset) }));
    if (!landmark.windmill) continue;
    const foot = toVector(landmark.windmill).applyMatrix4(toMatrix(position, { rotation }));
    const tower = { rotation: [0, heading - Math.sign(offset) * 0.4, 0], scale: WINDMILL_SCALE } as const;
    layers.large.at({ position: foot, ...tower }, windmillTower);
    mills.push({
      position: toVector(WINDMILL_HUB).applyMatrix4(toMatrix(foot, tower)),
      turn: tower.rotation[1],
      distance,
    });
  }
  return mills;
}
