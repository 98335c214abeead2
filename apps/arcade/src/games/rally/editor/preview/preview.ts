import { PALETTE } from '@sundown/assets/look/palette.ts';
import { Color, ConeGeometry, Mesh, MeshBasicMaterial, Scene } from 'three';
import { addSunlight } from '../../../../art/lighting/sunlight.ts';
import { disposeScene } from '../../../../stage/dispose.ts';
import { fitLens } from '../../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import type { Rect, Viewport } from '../../../../stage/viewport.ts';
import { spotAt } from '../../tracks/course.ts';
import type { Scenery } from '../../view/scenery/scenery.ts';
import { entryOf } from '../model/parts.ts';
import { offsetOf } from '../model/placed.ts';
import type { Session } from '../session.ts';
import { createGlidingCamera } from './camera.ts';
import { createCrateRows } from './crate-rows.ts';
import { createLandscape } from './landscape.ts';
import type { Orbit } from './orbit.ts';
import { createRibbon } from './ribbon.ts';

const LEAST_VIEW = { vertical: 38, horizontal: 55 };
const PIN_HEIGHT = 3.5; // m
/** About a kart's. */
const RIDE_SPEED = 0.032; // m/ms

/** The 3D view: the track round the selected part or the arrow, with its hazards running to their timetables. */
export function createPreview(session: Session, orbit: Orbit) {
  const scene = Object.assign(new Scene(), { background: new Color(PALETTE.plum) });
  const sunlight = addSunlight(scene, { direction: [0.9, 0.5, 0.62], reach: 70, haze: [70, 420] });
  const { camera, target, glide, clearView, lookAgain } = createGlidingCamera(orbit);
  const ribbon = createRibbon();
  const crates = createCrateRows();
  // It shows through a tunnel's roof.
  const pinPaint = new MeshBasicMaterial({ color: '#7df0c0', depthTest: false, transparent: true });
  const pin = Object.assign(new Mesh(new ConeGeometry(1.1, 2.6, 4).rotateX(Math.PI), pinPaint), { renderOrder: 10 });
  scene.add(ribbon.mesh, crates.mesh, pin);
  let scenery: Scenery | undefined;
  let clock = 0;

  const landscape = createLandscape(session.design.value, (built) => {
    const retired = scenery?.root.removeFromParent();
    // Once this frame has drawn the new track, so that the shaders they share stay compiled.
    if (retired) queueMicrotask(() => disposeScene(retired));
    scenery = built;
    scene.add(built.root);
    crates.place(built.track);
    lookAgain();
    sunlight.setAtmosphere(built.theme.atmosphere);
  });

  function spotInFocus() {
    const { design, road } = session.sketch.value;
    const part = session.selected.value;
    return spotAt(road, session.focus.value, part ? offsetOf(entryOf(design, part)) : 0);
  }

  function prepare() {
    camera.updateMatrixWorld();
    sunlight.follow(target);
    scenery?.prepare(camera, target, true);
  }

  return {
    update(area: Rect, elapsed: number): Viewport[] {
      const [isMidStep, isRiding] = [session.isMidStep.value, session.isRiding.value];
      const { stage, isTrue } = landscape.keepUp(session.design.value, isMidStep, elapsed);
      session.sceneryStage.value = stage;
      ribbon.mesh.visible = !isTrue;
      if (!isTrue) ribbon.lay(session.sketch.value);

      if (isRiding) session.ride(RIDE_SPEED * elapsed);
      const spot = spotInFocus();
      if (isTrue && !isMidStep && !isRiding) clearView(spot, scenery!.solids);
      glide(spot, isRiding, elapsed);
      fitLens(camera, area, area, LEAST_VIEW);
      pin.position.set(spot.x, spot.y + PIN_HEIGHT, spot.z);
      pin.visible = !isRiding;

      const passed = prefersReducedMotion() ? 0 : elapsed;
      scenery?.update(passed, (clock += passed));
      return [{ scene, camera, area, prepare }];
    },
    dispose: () => disposeScene(scene),
  };
}
