import { type Camera, Group, type Mesh, Scene, type Vector3 } from 'three';
import { addSunlight } from '../../../art/lighting/sunlight.ts';
import { Batch } from '../../../art/mesh/batch.ts';
import { Builder } from '../../../art/mesh/builder.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { DETAIL_LAYER, showsDetail } from '../../../stage/quality.ts';
import type { Track } from '../tracks/track.ts';
import { type RaceFrame, type RallySetup, raceTime } from './common/race-frame.ts';
import { createBursts } from './effects/bursts.ts';
import { createCrates, drawStatusEffects, drawSticks } from './effects/items.ts';
import { drawLassos } from './effects/lassos.ts';
import { createToolkit } from './effects/toolkit.ts';
import { createTrails } from './effects/trails.ts';
import { createBlobShadows } from './karts/blob-shadows.ts';
import { createGhosts } from './karts/ghosts.ts';
import { createKartView, measureDistances, onTrack, pickModels } from './karts/kart-view.ts';
import { createScenery, type Scenery } from './scenery/scenery.ts';

/** From behind and to the right of the grid, whatever the sky shows. */
const KEY_LIGHT = [0.9, 0.5, 0.62] as const;
const SHADOW_REACH = 52; // m
/** A look back keeps to the budget by drawing the scenery's detail only this share as far. */
const REACH_BEHIND = 0.8;

/** The scenery built last. It outlives its view, so that choosing another kart or level doesn't build the track again. */
let latest: Scenery | undefined;

/** The scene of a race: the track, the karts and all that flies between them. */
export function createCircuit(setup: RallySetup, mostViewports: number) {
  // Left on, it would make three work out the matrix of all that stands still, in every frame.
  const scene = Object.assign(new Scene(), { matrixAutoUpdate: false });
  const sunlight = addSunlight(scene, { direction: KEY_LIGHT, reach: SHADOW_REACH });
  const kartViews = setup.seats.map((_, seat) => createKartView(setup, seat));
  const ghosts = setup.options.mode === 'trial' ? createGhosts(kartViews[0].position) : undefined;
  const places = kartViews.map(({ position }) => position);
  const shadows = createBlobShadows(kartViews);
  const field = new Group().add(shadows.mesh, ...(ghosts ? [ghosts.group] : []));
  const tools = createToolkit(mostViewports);
  const karts = kartViews.map(({ model }) => model.object);
  const cast = [...karts, new Group().add(...tools.movers)];
  // The batch draws the cast, so three must not. Only the warm-up shows this group, which compiles the shaders that a
  // podium or a ceremony needs. The plank does that for the material of their scenery.
  const offstage = Object.assign(new Group(), { visible: false, updateMatrixWorld() {} });
  offstage.add(...cast, new Builder().plank('red', [1, 1, 1]).build());
  scene.add(field, offstage, ...tools.overlays);
  let batch: Batch | undefined;
  let scenery: Scenery | undefined;
  let viewed: readonly number[] = [];

  /** In this order: the effects read where the karts are. */
  const systems: ((frame: RaceFrame) => void)[] = [
    (frame) => kartViews.forEach((kartView) => kartView.update(frame)),
    (frame) => measureDistances(kartViews, frame),
    (frame) => ghosts?.update(frame),
    createTrails(tools, kartViews),
    createCrates(tools, kartViews),
    (frame) => drawSticks(tools, frame, kartViews),
    (frame) => drawLassos(tools, frame, kartViews),
    (frame) => onTrack(kartViews).forEach((kartView) => drawStatusEffects(tools, frame, kartView, kartViews)),
    createBursts(tools, kartViews),
  ];

  return {
    scene,
    kartViews,
    ghosts,
    tools,
    /** Clears up after the last race, and puts up this track if it is another. */
    open(track: Track) {
      tools.clear();
      for (const kartView of kartViews) kartView.reset();
      if (scenery?.track === track) return;
      const retired = scenery?.root.removeFromParent();
      // Once this frame has drawn the new track, so that the shaders they share stay compiled.
      if (retired) queueMicrotask(() => disposeScene(retired));
      latest = scenery = latest?.track === track ? latest : createScenery(track);
      if (batch) disposeScene(batch.removeFromParent());
      batch = new Batch([...cast, scenery.opaque.removeFromParent()].flatMap(({ children }) => children as Mesh[]));
      scene.add(scenery.root, batch);
      sunlight.setAtmosphere(scenery.theme.atmosphere);
    },
    /** With a `ceremony`, the karts leave the stage to it. */
    update(frame: RaceFrame, ceremony?: () => void) {
      ({ viewed } = frame);
      field.visible = !ceremony;
      scenery?.update(frame.elapsed, raceTime(frame), places);
      tools.frame(frame.elapsed, ceremony ?? (() => systems.forEach((system) => system(frame))));
    },
    /**
     * Readies the scene for one camera, which follows the seat `subject` if there is one. A quarter of the screen is drawn
     * as at the lowest quality, except that the scenery keeps its ornaments.
     */
    prepare(camera: Camera, focus: Vector3, subject = 0, isQuarter = false, looksBack = false) {
      const isOrnate = showsDetail(camera);
      if (isQuarter) {
        camera.layers.disable(DETAIL_LAYER);
        sunlight.dropShadows();
      }
      // Each viewport's sparks are a draw call, so a quarter shows only its own.
      tools.tyreSparks.forEach(({ mesh }, viewport) =>
        mesh.layers.set(isQuarter && viewed[viewport] !== subject ? DETAIL_LAYER : 0),
      );
      camera.updateMatrixWorld();
      sunlight.follow(focus);
      scenery?.prepare(camera, focus, isOrnate, looksBack ? REACH_BEHIND : 1);
      pickModels(kartViews, kartViews[subject], camera);
      ghosts?.prepare(camera);
      shadows.prepare(!showsDetail(camera));
      for (const kart of karts) kart.visible &&= field.visible;
      batch?.prepare(camera);
    },
    dispose: () => disposeScene(scene),
  };
}

export type Circuit = ReturnType<typeof createCircuit>;
