import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { seedLooks } from '../mesh/random.ts';
import { createActor } from './actor.ts';
import { CAST } from './cast.ts';
import { POSES } from './poses.ts';

const where = (bone) => bone.getWorldPosition(new Vector3());
const isShown = (bone) => bone.scale.x > 0;

/** Of the skinned vertices, outline included. */
function bounds({ object }) {
  object.updateMatrixWorld(true);
  return new Box3().setFromObject(object, true);
}

test.each(Object.keys(CAST))('%s is one mesh whose soles stay on the ground in every standing pose', (name) => {
  const actor = createActor(name);
  expect(actor.object.getObjectsByProperty('isMesh', true)).toHaveLength(1);
  for (const pose of Object.values(POSES).filter(({ floored, lift, sway }) => !floored && !lift && !sway?.lift)) {
    actor.setPose(pose, 0);
    expect(Math.abs(bounds(actor).min.y)).toBeLessThan(0.12);
  }
});

test('a draw shows the guns at once, however slow the move', () => {
  const actor = createActor('slim', 'hover');
  expect(actor.body.guns.map(isShown)).toEqual([false, false]);
  actor.setPose('drawn', 5000);
  actor.update(0);
  expect(actor.body.guns.map(isShown)).toEqual([true, true]);
  expect(actor.body.holstered.map(isShown)).toEqual([false, false]);
});

test('townsfolk never hold a gun', () => {
  expect(createActor('baker', 'drawn').body.guns.map(isShown)).toEqual([false, false]);
});

test('a move starts where the last one had got to, and is the same at any frame rate', () => {
  const handAfter = (frames) => {
    seedLooks(1);
    const actor = createActor('ruby', 'hover');
    actor.setPose('handsUp', 300);
    actor.update(100);
    const before = where(actor.body.arms[0].end);
    for (const frame of frames) {
      actor.setPose('drawn', 300);
      actor.update(frame);
    }
    return { before, after: where(actor.body.arms[0].end) };
  };
  const { before, after } = handAfter([0]);
  expect(after.distanceTo(before)).toBeCloseTo(0);
  expect(handAfter([120]).after.distanceTo(before)).toBeGreaterThan(0.2);
  expect(handAfter(Array(30).fill(4)).after.distanceTo(handAfter([120]).after)).toBeCloseTo(0);
});

test('a hat leaves from the head, lands on the ground, and is given back', () => {
  const actor = createActor('bull', 'drawn');
  actor.object.position.set(4, 0, -2);
  actor.object.rotation.y = 1;
  const { hat } = actor.body.head;
  const worn = { world: where(hat), local: hat.position.clone() };
  actor.loseHat();
  actor.update(0);
  expect(where(hat).distanceTo(worn.world)).toBeCloseTo(0);
  actor.update(200);
  expect(where(hat).y).toBeGreaterThan(worn.world.y);
  actor.update(60_000);
  expect(where(hat).y).toBeGreaterThan(0);
  expect(where(hat).y).toBeLessThan(0.2);
  actor.recover();
  expect(hat.parent).toBe(actor.body.head.bone);
  expect(hat.position).toEqual(worn.local);
});
