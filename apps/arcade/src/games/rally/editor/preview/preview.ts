import { PALETTE } from '@sundown/assets/look/palette.ts';
import { smooth, wrapAngle } from '@sundown/core';
import { Color, ConeGeometry, Mesh, MeshBasicMaterial, Scene, Vector3 } from 'three';
import { addSunlight } from '../../../../art/lighting/sunlight.ts';
import { disposeScene } from '../../../../stage/dispose.ts';
import { createCamera, fitLens } from '../../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../../stage/motion.ts';
import type { Rect, Viewport } from '../../../../stage/viewport.ts';
import type { Design } from '../../custom/fields.ts';
import { buildTrack } from '../../tracks/build.ts';
import { spotAt } from '../../tracks/course.ts';
import { createScenery, type Scenery } from '../../view/scenery/scenery.ts';
import { entryOf } from '../model/parts.ts';
import { offsetOf } from '../model/placed.ts';
import { soundPlanOf } from '../model/sketch.ts';
import type { Session } from '../session.ts';
import { createCrateRows } from './crate-rows.ts';
import type { Orbit } from './orbit.ts';
import { createRibbon } from './ribbon.ts';

/** How long a design must rest before its scenery is built, which would hold up a drag or a run of key presses. */
const REST = { midStep: 300, finished: 30 }; // ms
const GLIDE_HALF_LIFE = 90; // ms
const LEAST_VIEW = { vertical: 38, horizontal: 55 };
const PIN_HEIGHT = 7; // m

/** All of a design that shows in the scene. */
const looksOf = (design: Design) => JSON.stringify({ ...design, name: '' });

/** The 3D view: the track round the selected part or the arrow, with its hazards running to their timetables. */
export function createPreview(session: Session, { stance }: Orbit) {
  const scene = Object.assign(new Scene(), { background: new Color(PALETTE.plum) });
  const sunlight = addSunlight(scene, { direction: [0.9, 0.5, 0.62], reach: 70, haze: [70, 420] });
  const camera = createCamera();
  const ribbon = createRibbon();
  const crates = createCrateRows();
  const pin = new Mesh(new ConeGeometry(1.1, 2.6, 4).rotateX(Math.PI), new MeshBasicMaterial({ color: '#7df0c0' }));
  scene.add(ribbon.mesh, crates.mesh, pin);
  const aim = { target: new Vector3(), heading: 0, isSet: false };
  let scenery: Scenery | undefined;
  let built: { looks: string; isShown: boolean } | undefined;
  let latest = { design: session.design.value, looks: looksOf(session.design.value), rested: Infinity };
  let clock = 0;

  function build() {
    const plan = soundPlanOf(latest.design);
    built = { looks: latest.looks, isShown: plan !== undefined };
    if (!plan) return;
    const retired = scenery?.root.removeFromParent();
    // Once this frame has drawn the new track, so that the shaders they share stay compiled.
    if (retired) queueMicrotask(() => disposeScene(retired));
    scenery = createScenery(buildTrack(plan), { isDraft: true });
    scene.add(scenery.root);
    crates.place(scenery.track);
    sunlight.setAtmosphere(scenery.theme.atmosphere);
  }

  function keepUp(elapsed: number) {
    const design = session.design.value;
    if (design === latest.design) latest.rested += elapsed;
    else latest = { design, looks: looksOf(design), rested: 0 };
    const isStale = () => built?.looks !== latest.looks;
    if (isStale() && latest.rested >= REST[session.isMidStep.value ? 'midStep' : 'finished']) build();
    ribbon.mesh.visible = isStale() || !built?.isShown;
    if (ribbon.mesh.visible) ribbon.lay(session.sketch.value);
  }

  function moveCamera(elapsed: number) {
    const { design, road } = session.sketch.value;
    const part = session.selected.value;
    const spot = spotAt(road, session.focus.value, part ? offsetOf(entryOf(design, part)) : 0);
    const share = aim.isSet && !prefersReducedMotion() ? smooth(0, 1, GLIDE_HALF_LIFE, elapsed) : 1;
    aim.target.lerp(spot, share);
    aim.heading += wrapAngle(spot.heading - aim.heading) * share;
    aim.isSet = true;
    camera.position
      .setFromSphericalCoords(stance.range, Math.PI / 2 - stance.pitch, aim.heading + stance.yaw)
      .add(aim.target);
    camera.lookAt(aim.target.x, aim.target.y + stance.range / 12, aim.target.z);
    pin.position.set(spot.x, spot.y + PIN_HEIGHT, spot.z);
  }

  function prepare() {
    camera.updateMatrixWorld();
    sunlight.follow(aim.target);
    scenery?.prepare(camera, aim.target, true);
  }

  return {
    update(area: Rect, elapsed: number): Viewport[] {
      keepUp(elapsed);
      moveCamera(elapsed);
      fitLens(camera, area, area, LEAST_VIEW);
      const passed = prefersReducedMotion() ? 0 : elapsed;
      scenery?.update(passed, (clock += passed));
      return [{ scene, camera, area, prepare }];
    },
    dispose: () => disposeScene(scene),
  };
}
