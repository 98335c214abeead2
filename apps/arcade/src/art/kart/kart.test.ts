import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CAST } from '../cast/cast.ts';
import { KART_BODIES } from './bodies.ts';
import { createKart } from './kart.ts';

const RED_MUSTANG = { body: 'mustang', paint: '#dc3f3a', driver: 'sheriff' };

const meshesOf = ({ object }) => object.children.filter((child) => child.isMesh && child.visible);

function frontWheel(kart) {
  const { x, z } = KART_BODIES.mustang.front;
  return meshesOf(kart)[0].skeleton.bones.find(({ position }) => position.x === x && position.z === z);
}

test.each(Object.keys(KART_BODIES))(
  'a %s is one mesh, and six fit in a third of the lowest triangle budget',
  (body) => {
    for (const driver of Object.keys(CAST)) {
      const kart = createKart({ ...RED_MUSTANG, body, driver, number: 88 });
      const [near, far] = [false, true].map((isFar) => {
        kart.setFar(isFar);
        expect(meshesOf(kart)).toHaveLength(1);
        return meshesOf(kart)[0].geometry.userData.outlineStart / 3;
      });
      expect(near + 5 * far, driver).toBeLessThan(60_000 / 3);
    }
  },
);

test('the wheels roll forwards by the ground covered, and turn the way it steers', () => {
  const kart = createKart(RED_MUSTANG);
  const quarterTurn = (KART_BODIES.mustang.front.radius * Math.PI) / 2;
  kart.update({ speed: quarterTurn }, 1000);
  expect(new Vector3(0, 1, 0).applyQuaternion(frontWheel(kart).quaternion).z).toBeCloseTo(-1);

  const steered = createKart(RED_MUSTANG);
  steered.update({ steer: 1 }, 1000);
  expect(new Vector3(0, 0, -1).applyQuaternion(frontWheel(steered).quaternion).x).toBeGreaterThan(0.3);
});

test('a ghost casts no shadow and stays whole from afar', () => {
  const ghost = createKart({ ...RED_MUSTANG, ghost: true });
  ghost.setFar(true);
  expect(meshesOf(ghost).map(({ castShadow }) => castShadow)).toEqual([false]);
});

test.each([-1, 1.5, 100])('the number %s is refused by name', (number) => {
  expect(() => createKart({ ...RED_MUSTANG, number })).toThrow(`from 0 to 99, not ${number}`);
});
