import { createSession } from '@sundown/core';
import { DirectionalLight, Frustum, Matrix4 } from 'three';
import { Batch } from '../../../../art/mesh/batch.ts';
import { fakeRenderer } from '../../../../art/mesh/testing/fake-renderer.ts';
import { showsDetail } from '../../../../stage/quality.ts';
import { STEP } from '../../../contract.ts';
import { keyboardFor, optionsFor } from '../../testing/drive.ts';
import { rally } from '../../testing/game.ts';
import { viewSetup } from '../../testing/view-setup.ts';
import { createCircuit } from '../circuit.ts';
import { loadKit } from '../scenery/kit.ts';

await loadKit();

export const screenOf = (width, height) => {
  const area = { x: 0, y: 0, width, height };
  return { area, clear: area };
};

/** Plays a race with a test driver through the real scene, without a renderer. `frames` yields each moment. */
export function film(chosen, createDriver, { hz = 60, seed = 1 } = {}) {
  const options = optionsFor(chosen);
  const simulation = rally.start(options, seed);
  const session = createSession(simulation, { step: STEP });
  const look = keyboardFor(simulation, createDriver);
  const circuit = createCircuit(viewSetup(chosen), 1);
  circuit.open(simulation.race.track);

  function* frames() {
    const elapsed = 1000 / hz;
    for (let clock = 0; !simulation.result(); clock += elapsed) {
      const events = session.frame(clock);
      const frame = { race: simulation.race, events, viewed: [0], alpha: session.alpha, elapsed, clock, isOver: false };
      circuit.update(frame);
      yield frame;
      for (const command of look()) session.send(command, clock);
    }
  }
  return { simulation, circuit, frames: frames() };
}

/** What a mesh draws in one pass, after the hook that picks its range. */
export function trianglesOf(mesh, hook, camera, copies = mesh.count ?? 1) {
  mesh[hook](undefined, undefined, camera);
  const { index, attributes, drawRange } = mesh.geometry;
  const corners = Math.min(drawRange.count, (index ?? attributes.position).count - drawRange.start);
  return (corners / 3) * copies;
}

/** The draw calls and triangles of `roots`, culled as three would for the picture and, with detail, its shadow. */
export function costOf(roots, scene, camera) {
  scene.updateMatrixWorld();
  const sun = scene.children.find((child) => child instanceof DirectionalLight);
  sun.shadow.camera.updateProjectionMatrix();
  sun.shadow.updateMatrices(sun);
  const lens = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const passes = [
    { hook: 'onBeforeRender', frustum: new Frustum().setFromProjectionMatrix(lens) },
    { hook: 'onBeforeShadow', frustum: sun.shadow.getFrustum() },
  ];
  const cost = { calls: 0, triangles: 0 };
  const count = (triangles) => Object.assign(cost, { calls: cost.calls + 1, triangles: cost.triangles + triangles });
  const renderer = fakeRenderer(({ corners, copies }) => count((corners / 3) * copies));
  function draw(mesh) {
    if (mesh instanceof Batch) {
      mesh.onAfterRender(renderer, scene, camera);
      if (showsDetail(camera)) mesh.onAfterShadow(renderer, mesh, camera, sun.shadow.camera);
      return;
    }
    for (const { hook, frustum } of mesh.isMesh ? passes : []) {
      if (!mesh.layers.test(camera.layers)) continue;
      if (hook === 'onBeforeShadow' && !(mesh.castShadow && showsDetail(camera))) continue;
      if (mesh.frustumCulled && !frustum.intersectsObject(mesh)) continue;
      count(trianglesOf(mesh, hook, camera));
    }
  }
  for (const root of roots) root.traverseVisible(draw);
  return cost;
}
