import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { projectToPage } from '../stage/lens.ts';
import { createTown } from './town.ts';

test.each([
  [390, 844, 0.2, 0.56],
  [360, 640, 0.2, 0.56],
  [1280, 720, 0.3, 0.77],
  [844, 390, 0.3, 0.62],
  [640, 360, 0.3, 0.62],
])('at %i×%i the sheriff and the kart stay on screen, between the logo and the games', (width, height, top, bottom) => {
  const area = { x: 0, y: 0, width, height };
  const town = createTown();
  for (let frame = 0; frame < 6; frame++) {
    const [{ scene, camera }] = town.update({ area, clear: area }, 3700);
    scene.updateMatrixWorld(true);
    for (const greeter of scene.getObjectByName('greeters').children) {
      const { min, max } = new Box3().setFromObject(greeter.getObjectByProperty('isSkinnedMesh', true), true);
      const { z } = greeter.position;
      const [topLeft, bottomRight] = [
        [min.x, max.y, z],
        [max.x, min.y, z],
      ].map((corner) => projectToPage(camera, area, corner));
      expect(topLeft.visible && bottomRight.visible).toBe(true);
      expect(topLeft.y / height).toBeGreaterThan(top);
      expect(bottomRight.y / height).toBeLessThan(bottom);
    }
  }
});
