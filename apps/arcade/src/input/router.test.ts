import { expect, test } from 'vitest';
import { createInputRouter } from './router.ts';

const steer = { id: 'steer', player: 0, type: 0, continuous: true };
const fire = { id: 'fire', player: 0, type: 1 };

function connected() {
  const board = createInputRouter();
  const sent = [];
  const connect = (stamp) => board.connect(({ type, value }, at) => sent.push([type, value, at]), stamp);
  connect(0);
  return { board, sent, connect };
}

test('a control is as strong as its strongest source, and up only when all are', () => {
  const { board, sent } = connected();
  board.press('stick', steer, 3, 1);
  board.press('key', steer, 8, 2);
  board.press('key', steer, 8, 3);
  board.release('key', 4);
  board.release('stick', 5);
  expect(sent).toEqual([
    [0, 3, 1],
    [0, 8, 2],
    [0, 3, 4],
    [0, 0, 5],
  ]);
});

test('a second key fires again while the first is held', () => {
  const { board, sent } = connected();
  board.press('key 1', fire, 8, 1);
  board.press('key left', fire, 8, 2);
  expect(sent).toEqual([
    [1, 8, 1],
    [1, 8, 2],
  ]);
});

test('a pause lets everything go, and only steering that is still held comes back', () => {
  const { board, sent, connect } = connected();
  board.press('key a', steer, 8, 1);
  board.press('key b', fire, 8, 1);
  board.disconnect(2);
  board.press('key c', fire, 8, 3);
  connect(4);
  expect(sent.slice(2)).toEqual([
    [0, 0, 2],
    [1, 0, 2],
    [0, 8, 4],
  ]);
});
