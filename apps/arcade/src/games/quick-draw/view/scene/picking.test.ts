import { Raycaster, Scene, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { createCamera } from '../../../../stage/lens.ts';
import { costumesNamed } from '../figures/costumes.ts';
import { createFigures } from '../figures/figures.ts';
import { createEffects } from '../../../../art/effects/effects.ts';
import { createFraming } from './framing.ts';
import { createPicker } from './picking.ts';

const COSTUMES = ['slim', 'bull', 'dolores'];

function lineUp(width, height) {
  const area = { x: 0, y: 0, width, height };
  const [scene, camera, framing] = [new Scene(), createCamera(), createFraming(3, false)];
  const picker = createPicker(camera);
  const figures = createFigures(scene, costumesNamed(COSTUMES), createEffects(scene), picker);
  const parts = COSTUMES.map((costume, lane) => ({ key: costume, costume, lane, animation: 'draw' }));
  function show(cast, atOnce) {
    figures.show(cast, atOnce);
    figures.update(framing.spots, 0);
    scene.updateMatrixWorld();
  }
  framing.fit(camera, { area, clear: area });
  camera.updateMatrixWorld();
  show(parts, true);
  return { area, camera, picker, figures, parts, show };
}

test.each([
  [320, 568],
  [390, 844],
  [820, 1180],
  [844, 390],
  [1280, 720],
])('at %i × %i, a tap hits the figure that it is on, whoever’s strip that is', (width, height) => {
  const { area, camera, picker, figures } = lineUp(width, height);
  const models = [0, 1, 2].map((lane) => figures.inLane(lane).actor.object);
  const raycaster = new Raycaster();
  const hit = new Set();
  for (let column = 0.5; column < 9; column++) {
    for (const down of [0.45, 0.6, 0.72]) {
      // three's own ray, which skins every vertex, says who is there.
      raycaster.setFromCamera(new Vector2((2 * column) / 9 - 1, 1 - 2 * down), camera);
      const lane = models.indexOf(raycaster.intersectObjects(models)[0]?.object.parent);
      if (lane < 0) continue;
      expect(picker.laneAt({ x: (column / 9) * width, y: down * height }, area, (lane + 1) % 3)).toBe(lane);
      hit.add(lane);
    }
  }
  expect(hit.size).toBe(3);
});

test('a tap on the sky belongs to its strip', () => {
  const { area, picker } = lineUp(390, 844);
  expect([0, 1, 2].map((strip) => picker.laneAt({ x: 65 + 130 * strip, y: 100 }, area, strip))).toEqual([0, 1, 2]);
});

test('a second tap on a boss who is still reeling away does not follow him into his next lane', () => {
  const { area, picker, parts, show } = lineUp(1280, 720);
  show([{ ...parts[1], lane: 2, animation: 'reel' }], false);
  expect(picker.laneAt({ x: 640, y: 480 }, area, 1)).toBe(1);
});
