import { type Camera, Frustum, Group, Matrix4, type Mesh, Scene, type Vector3 } from 'three';
import { addSky } from '../../../../art/lighting/sky.ts';
import { Builder } from '../../../../art/mesh/builder.ts';
import { createHalos } from '../../../../art/mesh/halos.ts';
import { seedLooks } from '../../../../art/mesh/random.ts';
import type { Track } from '../../tracks/track.ts';
import { kitFor } from './kit.ts';
import { landmarkPlots, placeLandmarks } from './landmarks/place.ts';
import { chunkAt, createSite, type Site } from './site/site.ts';
import type { Theme } from './site/themes.ts';
import { allAtOnce, inTurn, type Steps } from './steps.ts';
import { buildFences } from './trackside/fences.ts';
import { buildGantry } from './trackside/gantry.ts';
import { createMovingScenery } from './trackside/moving-scenery.ts';
import { markRoad } from './trackside/markings.ts';
import { layRoad, scuffRoad } from './trackside/road.ts';
import { gatherOnlookers } from './trackside/roadside.ts';
import { buildSkyline, scatterPlants } from './trackside/scatter.ts';
import { signBends, signFork } from './trackside/signposts.ts';
import { buildTown } from './trackside/town.ts';
import { buildTunnel } from './trackside/tunnel.ts';

export interface Scenery {
  track: Track;
  theme: Theme;
  root: Scene;
  /** The chunks and the land, for rays to hit. */
  solids: Mesh[];
  /** The part of `root` that a `Batch` can draw in its place: sails, birds, hazards and solids. */
  opaque: Group;
  /** `time` is the race clock, which says where the hazards are. `karts` push their gates aside. */
  update(elapsed: number, time: number, karts?: readonly Vector3[]): void;
  /** Picks each chunk's detail for the camera about to draw. */
  prepare(camera: Camera, focus: Vector3, isOrnate: boolean, reach?: number): void;
}

const view = new Frustum();
const lens = new Matrix4();

/** All that is built along the road, in the order in which things claim their ground. */
function* dress(site: Site): Steps {
  const { tunnels, towns } = site.track.plan.look;
  buildGantry(site);
  yield* layRoad(site);
  markRoad(site);
  yield* inTurn(tunnels, (tunnel) => buildTunnel(site, tunnel));
  yield* buildFences(site);
  signBends(site);
  for (const fork of site.track.forks) signFork(site, fork);
  for (const town of towns) yield* buildTown(site, town);
}

/**
 * All that surrounds the race, derived from the track's data. It is the same on every visit. Wait for `loadKit` first.
 * A draft has coarser land and models and no ornaments, plants, rocks or scuffs, and is the quicker to build.
 */
export function* buildScenery(asked: Track, { isDraft = false } = {}): Steps<Scenery> {
  const { themes, landmarks, fitLook, planWorks } = kitFor(asked.plan);
  const track = fitLook?.(asked) ?? asked;
  yield;
  const theme = themes[track.plan.look.theme];
  seedLooks(track.slices.length);
  const plots = landmarkPlots(track, landmarks);
  const works = planWorks?.(track, plots);
  yield;
  const site = yield* createSite(track, theme, plots, isDraft, works?.earthworks);
  const ground = new Builder();
  const life = createMovingScenery(track, placeLandmarks(site, landmarks));
  yield;
  const hazards = works && (yield* works.build(site, ground));
  yield* dress(site);
  if (!isDraft) {
    gatherOnlookers(site);
    yield* scatterPlants(site);
    scuffRoad(site);
  }
  yield* site.terrain.draw(ground, works?.cutter(site, ground));
  buildSkyline(ground, site);

  yield;
  const land = ground.build({ castShadow: false });
  yield;
  const chunks = yield* site.build();
  const lamps = site.chunks.flatMap(({ large, medium, ornate }) => [...large.halos, ...medium.halos, ...ornate.halos]);
  const halos = createHalos([...(hazards?.lamps ?? []), ...lamps]);
  // The land is behind all else, so it is drawn last.
  const solids = [...chunks.map(({ mesh }) => mesh), land];
  const opaque = new Group().add(...life.meshes, ...(hazards?.meshes ?? []), ...solids);
  const root = new Scene().add(opaque, ...chunks.flatMap(({ lettering }) => lettering), ...land.children, halos.mesh);
  const sky = addSky(root, { disc: theme.disc, discSize: theme.discSize, height: 0.42, atmosphere: theme.atmosphere });
  // No mesh here ever moves: sails, birds and hazards are instances, and the clouds turn in their shader.
  root.traverse((object) => {
    object.updateMatrix();
    object.matrixAutoUpdate = false;
  });
  return {
    track: asked,
    theme,
    root,
    solids,
    opaque,
    update(elapsed, time, karts = []) {
      sky.update(elapsed);
      life.update(elapsed);
      hazards?.update(time, halos, karts);
    },
    prepare(camera, focus, isOrnate, reach) {
      view.setFromProjectionMatrix(lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
      for (const chunk of chunks) chunk.prepare(camera, focus, view, isOrnate, reach);
      life.prepare(view, (distance) => chunks[chunkAt(track, distance)].mesh.visible);
      hazards?.prepare(camera, view);
    },
  };
}

export const createScenery = (track: Track, options?: { isDraft: boolean }) => allAtOnce(buildScenery(track, options));
