import { PerspectiveCamera, Quaternion } from 'three';
import { afterEach, expect, test, vi } from 'vitest';

async function shakeWith(reducedMotion) {
  vi.resetModules();
  vi.stubGlobal('matchMedia', () => ({ matches: reducedMotion }));
  const shake = (await import('./shake.ts')).createShake();
  shake.add(1);
  return (elapsed) => {
    const camera = new PerspectiveCamera();
    shake.apply(camera, elapsed);
    return camera.quaternion.angleTo(new Quaternion());
  };
}

afterEach(() => void vi.unstubAllGlobals());

test('a jolt turns the camera a little, and is over within a second', async () => {
  const angleAfter = await shakeWith(false);
  const angle = angleAfter(16);
  expect(angle).toBeGreaterThan(0.005);
  expect(angle).toBeLessThan(0.06);
  expect(angleAfter(1000)).toBe(0);
});

test('nothing shakes for those who prefer reduced motion', async () => {
  const angleAfter = await shakeWith(true);
  expect(angleAfter(16)).toBe(0);
});
