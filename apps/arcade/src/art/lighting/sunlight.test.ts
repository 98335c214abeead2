import { Scene, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { addSunlight } from './sunlight.ts';

test('shadows follow their focus by whole texels, so their edges never crawl', () => {
  const scene = new Scene();
  const sunlight = addSunlight(scene, { direction: [0.9, 0.45, 0.62], reach: 50 });
  const sun = scene.getObjectByProperty('isDirectionalLight', true);
  const onMap = (point) => {
    scene.updateMatrixWorld();
    sun.shadow.camera.updateProjectionMatrix();
    sun.shadow.updateMatrices(sun);
    return point.clone().applyMatrix4(sun.shadow.matrix).multiplyScalar(sun.shadow.mapSize.x);
  };
  const post = new Vector3(3.21, 1, -7.65);
  const atFirst = onMap(post);
  for (let step = 1; step < 50; step++) {
    const focus = new Vector3(step * 1.37, step * 0.11, step * -2.03);
    sunlight.follow(focus);
    const moved = onMap(post).sub(atFirst);
    for (const axis of ['x', 'y']) {
      expect(moved[axis]).toBeCloseTo(Math.round(moved[axis]), 4);
      expect(Math.abs(onMap(focus)[axis] - sun.shadow.mapSize.x / 2)).toBeLessThanOrEqual(0.5001);
    }
  }
});
