import { expect, test } from 'vitest';
import { createInputRouter } from './router.ts';

const steer = { id: 'steer', player: 0, type: 0, continuous: true };
const fire = { id: 'fire', player: 0, type: 1 };

function connected() {
  const router = createInputRouter();
  const sent = [];
  const connect = (stamp) => router.connect(({ type, value }, at) => sent.push([type, value, at]), stamp);
  connect(0);
  return { router, sent, connect };
}

test('a control is as strong as its strongest source, and up only when all are', () => {
  const { router, sent } = connected();
  router.press('stick', steer, 3, 1);
  router.press('key', steer, 8, 2);
  router.press('key', steer, 8, 3);
  router.release('key', 4);
  router.release('stick', 5);
  expect(sent).toEqual([
    [0, 3, 1],
    [0, 8, 2],
    [0, 3, 4],
    [0, 0, 5],
  ]);
});

test('a control without a type is held for the view, and the game never hears of it', () => {
  const { router, sent, connect } = connected();
  const look = { id: 'look', player: 0, continuous: true };
  router.press('key', look, 8, 1);
  router.disconnect(2);
  connect(3);
  expect([router.isHeld(look), router.isHeld(steer)]).toEqual([true, false]);
  router.release('key', 4);
  expect([router.isHeld(look), sent]).toEqual([false, []]);
});

test('a second key fires again while the first is held', () => {
  const { router, sent } = connected();
  router.press('key 1', fire, 8, 1);
  router.press('key left', fire, 8, 2);
  expect(sent).toEqual([
    [1, 8, 1],
    [1, 8, 2],
  ]);
});

test('a pause lets everything go, and only steering that is still held comes back', () => {
  const { router, sent, connect } = connected();
  router.press('key a', steer, 8, 1);
  router.press('key b', fire, 8, 1);
  router.disconnect(2);
  router.press('key c', fire, 8, 3);
  connect(4);
  expect(sent.slice(2)).toEqual([
    [0, 0, 2],
    [1, 0, 2],
    [0, 8, 4],
  ]);
});
