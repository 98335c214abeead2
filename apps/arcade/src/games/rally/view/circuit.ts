import { type Camera, Group, Scene, type Vector3 } from 'three';
import { addSunlight } from '../../../art/lighting/sunlight.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { showsDetail } from '../../../stage/quality.ts';
import type { RallyOptions } from '../rules/options.ts';
import { rosterFor } from '../rules/roster.ts';
import type { Track } from '../tracks/track.ts';
import { createBlots } from './blots.ts';
import { createBursts } from './effects/bursts.ts';
import { createCrates, drawCharms, drawRopes, drawSticks } from './effects/items.ts';
import { createToolkit } from './effects/toolkit.ts';
import { createTrails } from './effects/trails.ts';
import { createGhost } from './ghost.ts';
import type { Moment } from './moment.ts';
import { createRacer, measureDistances, pickModels } from './racer.ts';
import { createScenery, type Scenery } from './scenery/scenery.ts';

/** From behind and to the right of the grid, whatever the sky shows. */
const KEY_LIGHT = [0.9, 0.5, 0.62] as const;
const SHADOW_REACH = 52; // m

/** Outlives its view, so that choosing another kart or level doesn't build the track again. */
let latest: Scenery | undefined;

/** The scene of a race: the track, the karts and all that flies between them. */
export function createCircuit(options: RallyOptions) {
  // Left on, it would make three work out the matrix of all that stands still, in every frame.
  const scene = Object.assign(new Scene(), { matrixAutoUpdate: false });
  const sunlight = addSunlight(scene, { direction: KEY_LIGHT, reach: SHADOW_REACH });
  const roster = rosterFor(options);
  const players = roster.filter(({ player }) => player !== null).length;
  const racers = roster.map(createRacer);
  const ghost = options.mode === 'trial' ? createGhost(options.kart) : undefined;
  const blots = createBlots(racers);
  const field = new Group().add(
    blots.mesh,
    ...racers.map(({ model }) => model.object),
    ...(ghost ? [ghost.object] : []),
  );
  const tools = createToolkit(players);
  scene.add(field, tools.group);
  let scenery: Scenery | undefined;

  /** In this order: the effects read where the karts are. */
  const systems: ((moment: Moment) => void)[] = [
    (moment) => racers.forEach((racer) => racer.update(moment)),
    () => measureDistances(racers, players),
    (moment) => ghost?.update(moment),
    createTrails(tools, racers, players),
    createCrates(tools, racers, players),
    (moment) => drawSticks(tools, moment, racers),
    (moment) => drawRopes(tools, moment, racers),
    (moment) => racers.forEach((racer) => drawCharms(tools, moment, racer)),
    createBursts(tools, racers),
  ];

  return {
    scene,
    roster,
    players,
    racers,
    ghost,
    tools,
    /** Clears up after the last race, and puts up this track if it is another. */
    open(track: Track) {
      tools.clear();
      for (const racer of racers) racer.reset();
      if (scenery?.track === track) return;
      const retired = scenery?.root.removeFromParent();
      // Once this frame has drawn the new track, so that the shaders they share stay compiled.
      if (retired) queueMicrotask(() => disposeScene(retired));
      latest = scenery = latest?.track === track ? latest : createScenery(track);
      scene.add(scenery.root);
      sunlight.setAtmosphere(scenery.theme.atmosphere);
    },
    /** With a `ceremony`, the karts leave the stage to it. */
    update(moment: Moment, ceremony?: () => void) {
      field.visible = !ceremony;
      scenery?.update(moment.elapsed);
      tools.frame(moment.elapsed, ceremony ?? (() => systems.forEach((system) => system(moment))));
    },
    /** Readies the scene for one camera, which follows the racer `subject` if there is one. */
    prepare(camera: Camera, focus: Vector3, subject = 0) {
      camera.updateMatrixWorld();
      sunlight.follow(focus);
      scenery?.prepare(camera, focus);
      pickModels(racers, racers[subject], camera);
      blots.prepare(!showsDetail(camera));
    },
    dispose() {
      disposeScene(scene);
      // The scenery may be kept, and must not keep the rest alive.
      scene.clear();
    },
  };
}

export type Circuit = ReturnType<typeof createCircuit>;
