import { Vector3 } from 'three';
import { times } from '../../../../../art/mesh/patterns.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { wrap } from '../../../tracks/geometry.ts';
import type { Track } from '../../../tracks/track.ts';
import { buildChunk, type Chunk, createLayers, type Layers } from './chunk.ts';
import { drivablePlots, gapTo, type Plot } from './ground-plan.ts';
import { shapeTerrain, type Terrain } from './terrain.ts';
import { type Theme, THEMES } from './themes.ts';

const CHUNKS = 14;

export const chunkAt = ({ length }: Track, distance: number) =>
  Math.floor((wrap(distance, length) / length) * CHUNKS) % CHUNKS;

/** A track while it is being dressed. */
export interface Site {
  track: Track;
  theme: Theme;
  terrain: Terrain;
  chunks: readonly Layers[];
  /** Those of the chunk at a distance along the lap. */
  layersAt(this: void, distance: number): Layers;
  /** Whether a disc keeps off the track and off all that has been claimed. */
  isFree(this: void, x: number, z: number, radius: number): boolean;
  claim(this: void, x: number, z: number, radius: number): void;
  /** The lowest ground under a disc, so that what stands there never floats. */
  footing(this: void, x: number, z: number, radius: number): Vector3;
  build(): Chunk[];
}

/** `plots` are levelled and claimed from the start. */
export function createSite(track: Track, plots: readonly Plot[]): Site {
  const theme = THEMES[track.plan.look.theme];
  const road = drivablePlots(track);
  const terrain = shapeTerrain(road, plots, theme);
  const chunks = times(CHUNKS, createLayers);
  const chunkLength = track.length / CHUNKS;

  const taken: Plot[] = [...road, ...plots];
  return {
    track,
    theme,
    terrain,
    chunks,
    layersAt: (distance) => chunks[chunkAt(track, distance)],
    isFree: (x, z, radius) => taken.every((plot) => gapTo(plot, x, z) >= radius),
    claim: (x, z, radius) => void taken.push({ x, y: 0, z, radius }),
    footing(x, z, radius) {
      const rim = times(6, (at) =>
        terrain.heightAt(x + Math.sin(at * 1.05) * radius, z + Math.cos(at * 1.05) * radius),
      );
      return new Vector3(x, Math.min(terrain.heightAt(x, z), ...rim), z);
    },
    build: () => chunks.map((layers, index) => buildChunk(layers, sliceAt(track, (index + 0.5) * chunkLength))),
  };
}
