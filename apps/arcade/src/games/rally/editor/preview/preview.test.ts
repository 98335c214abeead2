import { BoxGeometry, Mesh, Raycaster } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { loadKit } from '../../view/scenery/kit.ts';
import { moveCorner } from '../model/corners.ts';
import { BLANK } from '../model/starts.ts';
import { createGlidingCamera } from './camera.ts';
import { createLandscape } from './landscape.ts';
import { createOrbit } from './orbit.ts';

await loadKit();
afterEach(() => vi.restoreAllMocks());

test('the camera rises over a tower that hides the road, and comes down again elsewhere', () => {
  const orbit = createOrbit();
  const { camera, target, clearView, glide } = createGlidingCamera(orbit);
  function settleOn(spot, solids) {
    for (let frame = 0; frame < 40; frame++) {
      clearView(spot, solids);
      glide(spot, false, 100);
    }
    return camera.position.clone();
  }
  const [here, there] = [0, 500].map((x) => ({ x, y: 0, z: 0, heading: 0 }));
  const usual = settleOn(there, []).sub(target);
  const tower = new Mesh(new BoxGeometry(14, 60, 14).translate(usual.x * 0.7, 0, usual.z * 0.7));
  const hides = (eye) => new Raycaster(eye, eye.clone().negate().normalize()).intersectObject(tower).length > 0;
  expect([hides(usual), hides(settleOn(here, [tower]))]).toEqual([true, false]);
  expect(settleOn(there, [tower]).y).toBeCloseTo(usual.y);
});

test('scenery is built over many frames, for the latest design alone: first a draft, then whole', () => {
  const built = [];
  const landscape = createLandscape(BLANK, ({ track }) => built.push(track.plan.corners[1].x));
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.5));
  const [passing, last] = [-140, -150].map((x) => moveCorner(BLANK, 1, { x, z: -90 }));
  for (let frame = 0; frame < 5; frame++) expect(landscape.keepUp(passing, false, 16).isTrue).toBe(false);
  const stages = new Set();
  while (!stages.has('done')) stages.add(landscape.keepUp(last, false, 16).stage);
  expect([...stages]).toEqual(['draft', 'whole', 'done']);
  expect(built).toEqual([-130, -150, -150]);
});
