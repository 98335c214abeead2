import { type Camera, Scene } from 'three';
import { Builder } from '../../../../art/builder.ts';
import { createHalos } from '../../../../art/halos.ts';
import { seedLooks } from '../../../../art/random.ts';
import { addSky } from '../../../../art/sky.ts';
import type { Track } from '../../tracks/track.ts';
import { raiseFences, signBends } from './barriers.ts';
import { landmarkPlots, placeLandmarks } from './landmarks/place.ts';
import { markRoad } from './markings.ts';
import { layRoad, scuffRoad } from './road.ts';
import { raiseSkyline, strew } from './scatter.ts';
import { openSite, type Site } from './site.ts';
import { raiseGantry } from './start.ts';
import type { Theme } from './themes.ts';
import { buildTown } from './town.ts';
import { digTunnel } from './tunnel.ts';

export interface Scenery {
  track: Track;
  theme: Theme;
  root: Scene;
  update(elapsed: number): void;
  /** Picks each chunk's detail for the camera about to draw. */
  prepare(camera: Camera): void;
}

/** In the order in which things claim their ground. */
function dress(site: Site): void {
  const { tunnels, towns } = site.track.plan.look;
  raiseGantry(site);
  placeLandmarks(site);
  for (const tunnel of tunnels) digTunnel(site, tunnel);
  raiseFences(site);
  signBends(site);
  for (const town of towns) buildTown(site, town);
  strew(site);
  scuffRoad(site);
}

/** Everything that stands still, derived from the track's data. It is the same on every visit. */
export function createScenery(track: Track): Scenery {
  seedLooks(track.slices.length);
  const site = openSite(track, landmarkPlots(track));
  const { theme } = site;
  dress(site);
  const ground = new Builder();
  site.terrain.draw(ground);
  layRoad(ground, site);
  markRoad(ground, site);
  raiseSkyline(ground, site);

  const chunks = site.build();
  const lamps = site.chunks.flatMap(({ large, medium, ornate }) => [...large.halos, ...medium.halos, ...ornate.halos]);
  const root = new Scene().add(
    ground.build({ castShadow: false }),
    createHalos(lamps).mesh,
    ...chunks.map(({ mesh }) => mesh),
  );
  const sky = addSky(root, { disc: theme.disc, discSize: theme.discSize, height: 0.42, atmosphere: theme.atmosphere });
  return {
    track,
    theme,
    root,
    update: (elapsed) => sky.update(elapsed),
    prepare: (camera) => chunks.forEach((chunk) => chunk.prepare(camera)),
  };
}
