import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { seedLooks } from '../mesh/random.ts';
import { PARTICLE_KINDS } from './particle-kinds.ts';
import { createParticles } from './particles.ts';

function positions({ mesh }) {
  return Array.from({ length: mesh.count }, (_, index) =>
    new Vector3().setFromMatrixPosition(mesh.getMatrixAt(index, new Matrix4())),
  );
}

function burstAfter(kind, frames, age = 0) {
  seedLooks(3);
  const particles = createParticles(kind, 8);
  particles.emit({ position: [1, 2, 3], count: 8, spread: 4, life: 1000, age });
  frames.forEach((frame) => particles.update(frame));
  return particles.mesh.instanceMatrix.array;
}

test.each(Object.keys(PARTICLE_KINDS))('%s fly the same at any frame rate, and when emitted late', (kind) => {
  const inOneFrame = burstAfter(kind, [400]);
  expect(burstAfter(kind, Array(100).fill(4))).toEqual(inOneFrame);
  expect(burstAfter(kind, [370], 30)).toEqual(inOneFrame);
  expect(burstAfter(kind, [200])).not.toEqual(inOneFrame);
});

test('a flight agrees with gravity and drag added up in small steps', () => {
  const { gravity, drag } = PARTICLE_KINDS.confetti;
  const [position, velocity] = [new Vector3(0, 1, 0), new Vector3(3, 8, -2)];
  const confetti = createParticles('confetti');
  confetti.emit({ position, velocity });
  confetti.update(1000);
  for (let step = 0; step < 10_000; step++) {
    velocity.multiplyScalar(1 - drag / 10_000).y -= gravity / 10_000;
    position.addScaledVector(velocity, 1 / 10_000);
  }
  expect(positions(confetti)[0].distanceTo(position)).toBeLessThan(0.01);
});

test('a full pool drops its oldest', () => {
  const dust = createParticles('dust', 3);
  for (const x of [1, 2, 3, 4, 5]) dust.emit({ position: [x, 0, 0] });
  dust.update(1);
  expect(new Set(positions(dust).map(({ x }) => x))).toEqual(new Set([3, 4, 5]));
});

test('a pool is drawn only while something in it lives', () => {
  const sparks = createParticles('sparks');
  expect(sparks.mesh.visible).toBe(false);
  sparks.emit({ position: [0, 0, 0], count: 20, life: 400 });
  sparks.update(299);
  expect(sparks.mesh).toMatchObject({ visible: true, count: 20 });
  sparks.update(201);
  expect(sparks.mesh).toMatchObject({ visible: false, count: 0 });

  sparks.emit({ position: [0, 0, 0] });
  sparks.clear();
  sparks.update(1);
  expect(sparks.mesh.visible).toBe(false);
});
