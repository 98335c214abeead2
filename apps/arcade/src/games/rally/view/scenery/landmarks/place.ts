import { mirror } from '../../../../../art/patterns.ts';
import { sliceAt } from '../../../tracks/course.ts';
import type { Track } from '../../../tracks/track.ts';
import { within } from '../chunk.ts';
import { bedPoint, type Plot } from '../ground-plan.ts';
import type { Site } from '../site.ts';
import { grandstand } from '../start.ts';
import { DESERT_LANDMARKS } from './desert.ts';
import type { Landmark } from './landmark.ts';
import { MINE_LANDMARKS } from './mine.ts';
import { RAILWAY_LANDMARKS } from './railway.ts';
import { SETTLER_LANDMARKS } from './settlers.ts';

const LANDMARKS: Record<string, Landmark | undefined> = {
  grandstand: { radius: 8, draw: grandstand },
  ...DESERT_LANDMARKS,
  ...MINE_LANDMARKS,
  ...RAILWAY_LANDMARKS,
  ...SETTLER_LANDMARKS,
};

function landmarksOf({ plan }: Track) {
  return plan.look.landmarks.map(({ kind, distance, offset }) => {
    const landmark = LANDMARKS[kind];
    if (landmark) return { landmark, distance, offset };
    throw new RangeError(
      `Track "${plan.key}": "${kind}" is no landmark. Choose from ${Object.keys(LANDMARKS).join(', ')}`,
    );
  });
}

/** The ground that a track's landmarks stand on. */
export function landmarkPlots(track: Track): Plot[] {
  return landmarksOf(track).flatMap(({ landmark: { radius }, distance, offset }) => {
    const feet = offset ? [offset] : mirror((side) => side * (sliceAt(track, distance).wall + radius));
    return feet.map((foot) => {
      const { x, y, z } = bedPoint(track, distance, foot);
      return { x, y, z, radius };
    });
  });
}

export function placeLandmarks({ track, theme, layersAt }: Site): void {
  for (const { landmark, distance, offset } of landmarksOf(track)) {
    const { heading, wall } = sliceAt(track, distance);
    const layers = layersAt(distance);
    const rotation = [0, heading - (Math.sign(offset) * Math.PI) / 2, 0] as const;
    const position = bedPoint(track, distance, offset, offset ? -0.15 : 0);
    within(layers, { position, rotation }, () => landmark.draw(layers, { theme, wall }));
  }
}
