import { type Camera, Frustum, Matrix4, Scene, type Vector3 } from 'three';
import { addSky } from '../../../../art/lighting/sky.ts';
import { Builder } from '../../../../art/mesh/builder.ts';
import { createHalos } from '../../../../art/mesh/halos.ts';
import { seedLooks } from '../../../../art/mesh/random.ts';
import type { Track } from '../../tracks/track.ts';
import { landmarkPlots, placeLandmarks } from './landmarks/place.ts';
import { chunkAt, createSite, type Site } from './site/site.ts';
import type { Theme } from './site/themes.ts';
import { buildFences } from './trackside/fences.ts';
import { buildGantry } from './trackside/gantry.ts';
import { createMovingScenery, type Sails } from './trackside/moving-scenery.ts';
import { markRoad } from './trackside/markings.ts';
import { layRoad, scuffRoad } from './trackside/road.ts';
import { buildSkyline, scatterPlants } from './trackside/scatter.ts';
import { signBends, signFork } from './trackside/signposts.ts';
import { buildTown } from './trackside/town.ts';
import { buildTunnel } from './trackside/tunnel.ts';

export interface Scenery {
  track: Track;
  theme: Theme;
  root: Scene;
  update(elapsed: number): void;
  /** Picks each chunk's detail for the camera about to draw. */
  prepare(camera: Camera, focus: Vector3, isOrnate: boolean): void;
}

const view = new Frustum();
const lens = new Matrix4();

/** In the order in which things claim their ground. */
function dress(site: Site): Sails[] {
  const { tunnels, towns } = site.track.plan.look;
  buildGantry(site);
  layRoad(site);
  markRoad(site);
  const mills = placeLandmarks(site);
  for (const tunnel of tunnels) buildTunnel(site, tunnel);
  buildFences(site);
  signBends(site);
  for (const fork of site.track.forks) signFork(site, fork);
  for (const town of towns) buildTown(site, town);
  scatterPlants(site);
  scuffRoad(site);
  return mills;
}

/** All that surrounds the race, derived from the track's data. It is the same on every visit. */
export function createScenery(track: Track): Scenery {
  seedLooks(track.slices.length);
  const site = createSite(track, landmarkPlots(track));
  const { theme } = site;
  const life = createMovingScenery(track, dress(site));
  const ground = new Builder();
  site.terrain.draw(ground);
  buildSkyline(ground, site);

  const chunks = site.build();
  const lamps = site.chunks.flatMap(({ large, medium, ornate }) => [...large.halos, ...medium.halos, ...ornate.halos]);
  const root = new Scene().add(
    ground.build({ castShadow: false }),
    createHalos(lamps).mesh,
    life.group,
    ...chunks.map(({ mesh }) => mesh),
  );
  const sky = addSky(root, { disc: theme.disc, discSize: theme.discSize, height: 0.42, atmosphere: theme.atmosphere });
  // No mesh here ever moves: sails and birds are instances, and the clouds turn in their shader.
  root.traverse((object) => {
    object.updateMatrix();
    object.matrixAutoUpdate = false;
  });
  return {
    track,
    theme,
    root,
    update(elapsed) {
      sky.update(elapsed);
      life.update(elapsed);
    },
    prepare(camera, focus, isOrnate) {
      view.setFromProjectionMatrix(lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
      for (const chunk of chunks) chunk.prepare(camera, focus, view, isOrnate);
      life.prepare((distance) => chunks[chunkAt(track, distance)].mesh.visible);
    },
  };
}
