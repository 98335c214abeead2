import { Vector3 } from 'three';
import { Builder } from '../../../../../art/mesh/builder.ts';
import { times } from '../../../../../art/mesh/patterns.ts';
import { sliceAt } from '../../../tracks/course.ts';
import { wrap } from '../../../tracks/geometry.ts';
import type { Track } from '../../../tracks/track.ts';
import { inTurn, type Steps } from '../steps.ts';
import { buildChunk, type Chunk, createLayers, type Layers } from './chunk.ts';
import { type Bed, drivablePlots, gapTo, type Plot } from './ground-plan.ts';
import { shapeTerrain, type Terrain } from './terrain.ts';
import type { Theme } from './themes.ts';

const CHUNKS = 14;

export const chunkAt = ({ length }: Track, distance: number) =>
  Math.floor((wrap(distance, length) / length) * CHUNKS) % CHUNKS;

/** What a track's bridges, hazards, rivers and drops ask of the land. */
export interface Earthworks {
  ways: readonly Bed[];
  /** Nothing large is strewn here. */
  sightlines: readonly Plot[];
  /** Whether the road stands on trestles here, and not on the land. */
  isRaised(this: void, distance: number): boolean;
  isChasm(this: void, x: number, z: number): boolean;
  /** How tall a thing over or beside the road may be: infinite, unless a bridge is above. */
  headroomAt(this: void, distance: number): number;
}

const NO_EARTHWORKS: Earthworks = {
  ways: [],
  sightlines: [],
  isRaised: () => false,
  isChasm: () => false,
  headroomAt: () => Infinity,
};

/** A track while it is being dressed. */
export interface Site extends Earthworks {
  track: Track;
  theme: Theme;
  terrain: Terrain;
  isDraft: boolean;
  chunks: readonly Layers[];
  /** Those of the chunk at a distance along the lap. */
  layersAt(this: void, distance: number): Layers;
  /** Whether a disc keeps off the track, off any chasm and off all that has been claimed. */
  isFree(this: void, x: number, z: number, radius: number): boolean;
  claim(this: void, x: number, z: number, radius: number): void;
  /** The lowest ground under a disc, so that what stands there never floats. */
  footing(this: void, x: number, z: number, radius: number): Vector3;
  build(): Steps<Chunk[]>;
}

/** `plots` are levelled and claimed from the start. */
export function* createSite(
  track: Track,
  theme: Theme,
  plots: readonly Plot[],
  isDraft: boolean,
  earthworks = NO_EARTHWORKS,
): Steps<Site> {
  const { ways, isRaised, isChasm } = earthworks;
  const road = drivablePlots(track);
  const terrain = yield* shapeTerrain(
    [...road.filter(({ distance }) => !isRaised(distance)), ...ways],
    plots,
    theme,
    isDraft,
  );
  const chunks = times(CHUNKS, () => createLayers(isDraft));
  const chunkLength = track.length / CHUNKS;

  const taken = [...road, ...ways, ...plots].map(({ x, y, z, radius }): Plot => ({ x, y, z, radius }));
  const under = (x: number, z: number, radius: number) =>
    times(7, (at) => (at ? [x + Math.sin(at * 1.05) * radius, z + Math.cos(at * 1.05) * radius] : [x, z]));
  return {
    ...earthworks,
    track,
    theme,
    terrain,
    isDraft,
    chunks,
    layersAt: (distance) => chunks[chunkAt(track, distance)],
    isFree: (x, z, radius) =>
      taken.every((plot) => gapTo(plot, x, z) >= radius) &&
      !under(x, z, radius).some(([east, south]) => isChasm(east, south)),
    claim: (x, z, radius) => void taken.push({ x, y: 0, z, radius }),
    footing: (x, z, radius) =>
      new Vector3(x, Math.min(...under(x, z, radius).map(([east, south]) => terrain.heightAt(east, south))), z),
    build: () =>
      inTurn(chunks, (layers, index) =>
        buildChunk(
          isDraft ? { ...layers, ornate: new Builder() } : layers,
          sliceAt(track, (index + 0.5) * chunkLength),
        ),
      ),
  };
}
