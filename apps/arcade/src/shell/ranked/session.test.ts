import { signal } from '@preact/signals';
import { beforeEach, expect, test, vi } from 'vitest';
import { JoinFailure } from '../../online/connection.ts';
import { joinRoom } from '../../online/room-client.ts';
import { saveResult } from '../../profile/results.ts';
import { askToJoin } from '../boards/consent.tsx';
import { createRankedSession } from './session.ts';

vi.mock('../../online/room-client.ts', () => ({ joinRoom: vi.fn() }));
vi.mock('../../profile/results.ts', () => ({ saveResult: vi.fn() }));
vi.mock('../../profile/settings.ts', () => ({ settings: { peek: () => ({ nickname: 'Ann' }) } }));
vi.mock('../boards/ask.ts', () => ({ reachServer: async () => ({}) }));
vi.mock('../boards/consent.tsx', () => ({ askToJoin: vi.fn() }));
vi.mock('../boards/membership.ts', () => ({ amendMembership: vi.fn() }));

const board = { id: 'pairs/solo/easy' };
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The server's room, as a client that has just joined it would have it. */
function roomIn(phase, match) {
  const room = {
    state: signal({ code: 'ROOM', phase, match }),
    finished: signal(new Map()),
    ending: signal(),
    isReturning: signal(false),
    notice: signal(),
    send: vi.fn(),
    leave: vi.fn(() => (room.ending.value = 'left')),
    disconnect: vi.fn(() => (room.ending.value = 'left')),
    begin: (id) => (room.state.value = { code: 'ROOM', phase: 'playing', match: { id } }),
    finish(id) {
      room.finished.value = new Map(room.finished.value).set(id, { run: {} });
      room.state.value = { code: 'ROOM', phase: 'gathering', match: { id } };
    },
  };
  joinRoom.mockResolvedValueOnce(room);
  return room;
}

async function visit() {
  const session = createRankedSession(board);
  await settled();
  return session;
}

async function playing() {
  const [room, session] = [roomIn('gathering'), await visit()];
  session.play();
  await settled();
  room.begin('one');
  return { room, session };
}

beforeEach(() => {
  const items = new Map();
  vi.resetAllMocks();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  for (const name of ['addEventListener', 'removeEventListener']) vi.stubGlobal(name, () => {});
  askToJoin.mockResolvedValue({ token: 'secret', name: 'Ann' });
});

test('nothing is joined until the player presses Play and agrees', async () => {
  askToJoin.mockResolvedValue(undefined);
  const session = await visit();
  session.play();
  await settled();
  expect(joinRoom).not.toHaveBeenCalled();
  expect(session.isStarting.value).toBe(false);
});

test('each game is booked once, and mashing Play again starts one more in the same room', async () => {
  const { room, session } = await playing();
  room.finish('one');
  for (let press = 0; press < 3; press++) session.play();
  await settled();
  room.begin('two');
  room.finish('two');
  expect(room.send.mock.calls).toEqual([[{ kind: 'start' }], [{ kind: 'start' }]]);
  expect(saveResult.mock.calls).toMatchObject([[{ id: 'one', ranked: true }], [{ id: 'two' }]]);
  expect(session.leave()).toBe(false);
  expect(room.leave).toHaveBeenCalled();
});

test('a game that is left runs on, and the next visit goes back to it with the same key', async () => {
  const { room, session } = await playing();
  expect(session.leave()).toBe(true);
  expect(room.leave).not.toHaveBeenCalled();
  roomIn('playing', { id: 'one' });
  expect((await visit()).match.value).toEqual({ id: 'one' });
  const [[, first], [, second]] = joinRoom.mock.calls;
  expect(second).toMatchObject({ room: { kind: 'code', code: 'ROOM' }, key: first.key });
});

test('a game that ended meanwhile is booked and told of, once', async () => {
  (await playing()).session.leave();
  roomIn('playing').finish('one');
  expect((await visit()).notice.value).toEqual({ kind: 'endedUnseen' });
  expect((await visit()).notice.value).toBeUndefined();
  expect(saveResult).toHaveBeenCalledOnce();
});

test('a game is kept while its server is out of reach, and forgotten once its room has closed', async () => {
  const { room, session } = await playing();
  room.ending.value = 'unreachable';
  expect([session.match.value, session.notice.value]).toEqual([undefined, { kind: 'cutOff', reason: 'unreachable' }]);
  joinRoom.mockRejectedValueOnce(new JoinFailure('closed'));
  session.play();
  await settled();
  expect(session.notice.value).toEqual({ kind: 'cutOff', reason: 'closed' });
  expect((await visit()).notice.value).toBeUndefined();
});

test('a game that ends just as it is given up still counts, and says so', async () => {
  const { room, session } = await playing();
  session.giveUp();
  expect(session.notice.value).toEqual({ kind: 'gaveUp' });
  room.finish('one');
  expect(session.notice.value).toEqual({ kind: 'endedUnseen' });
});

test('a room that closed while the results were read is made anew without a word', async () => {
  const { room, session } = await playing();
  room.finish('one');
  room.ending.value = 'idle';
  expect([session.match.value, session.notice.value]).toEqual([{ id: 'one' }, undefined]);
  const next = roomIn('gathering');
  session.play();
  await settled();
  expect(next.send).toHaveBeenCalledWith({ kind: 'start' });
});

test('a game is kept when the way back is refused only for now', async () => {
  (await playing()).session.leave();
  joinRoom.mockRejectedValueOnce(new JoinFailure('tooManyTries'));
  const session = await visit();
  roomIn('playing', { id: 'one' });
  session.play();
  await settled();
  expect(session.match.value).toEqual({ id: 'one' });
});

test.each(['giveUp', 'restart'])('%s on a link that has failed stops the game on return', async (press) => {
  const { room, session } = await playing();
  session[press]();
  await settled();
  room.isReturning.value = true;
  room.send.mockClear();
  room.isReturning.value = false;
  expect(room.send.mock.calls).toEqual([[{ kind: 'stop' }]]);
  expect([session.match.value, session.notice.value]).toEqual([undefined, { kind: 'gaveUp' }]);
});

test('a game that was given up unheard is stopped by the next visit, and not shown', async () => {
  const { session } = await playing();
  session.giveUp();
  expect(session.leave()).toBe(false);
  const room = roomIn('playing', { id: 'one' });
  expect((await visit()).match.value).toBeUndefined();
  expect(room.send.mock.calls).toEqual([[{ kind: 'stop' }]]);
});

test('a restart that was heard does not stop the next game on return', async () => {
  const { room, session } = await playing();
  session.restart();
  await settled();
  room.isReturning.value = true;
  room.send.mockClear();
  room.begin('two');
  room.isReturning.value = false;
  expect([room.send.mock.calls, session.match.value]).toEqual([[], { id: 'two' }]);
});
