import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { projectToPage } from '../stage/lens.ts';
import { createTown } from './town.ts';

const town = createTown('stetson', { champions: ['slim'], cups: ['easy', 'normal', 'hard'] });

test.each([
  [390, 844, 0.23, 0.59, 0.65],
  [360, 640, 0.23, 0.5, 0.58],
  [1280, 720, 0.26, 0.51, 0.77],
  [844, 390, 0.25, 0.53, 0.66],
  [640, 360, 0.25, 0.53, 0.66],
])(
  'at %i×%i the greeters and keepsakes stay on screen, between the logo and the games',
  (width, height, top, plate, bottom) => {
    const area = { x: 0, y: 0, width, height };
    const gap = { top: top * height + 5, bottom: plate * height };
    for (let frame = 0; frame < 6; frame++) {
      const [{ scene, camera }] = town.update({ area, clear: area }, 3700, gap);
      scene.updateMatrixWorld(true);
      for (const subject of ['greeters', 'keepsakes'].flatMap((name) => scene.getObjectByName(name).children)) {
        const { min, max } = new Box3().setFromObject(
          subject.getObjectByProperty('isSkinnedMesh', true) ?? subject,
          true,
        );
        const { z } = subject.position;
        const [topLeft, bottomRight] = [
          [min.x, max.y, z],
          [max.x, min.y, z],
        ].map((corner) => projectToPage(camera, area, corner));
        expect(topLeft.visible && bottomRight.visible).toBe(true);
        expect(topLeft.y / height).toBeGreaterThan(top);
        expect(bottomRight.y / height).toBeLessThan(bottom);
      }
    }
  },
);
