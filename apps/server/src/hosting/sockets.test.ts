// Pages that misbehave on their socket, beside one that does not.
import { EventEmitter } from 'node:events';
import { Protocol } from '@colyseus/core';
import { Channel, FAREWELL, LONGEST_MESSAGE } from '@sundown/arcade/headless';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { asking, figure, join, openSocket, reserve, roomOf, soon } from '../testing/pages.ts';
import { serve } from '../testing/server.ts';
import { GREETING, GuardedSocket, MOST_UNREAD } from './guarded-socket.ts';

const ACKNOWLEDGEMENT = Uint8Array.of(Protocol.JOIN_ROOM);
const on = (channel, ...bytes) => Uint8Array.of(Protocol.ROOM_DATA_BYTES, channel, ...bytes);
const request = (data) => on(Channel.room, ...Buffer.from(JSON.stringify(data)));

afterEach(() => vi.useRealTimers());

async function besideAHost() {
  const server = await serve();
  const host = await join(server.url);
  const open = async () => openSocket(server.url, (await reserve(server.url, asking(roomOf(host)))).body.path);
  return { ...server, host, open };
}

test('a page that has not acknowledged takes no seat, and is sent nothing more', async () => {
  const { host, open } = await besideAHost();
  const { frames } = await open();
  host.send({ kind: 'emote', emote: 'howdy' });
  await soon(() => host.notice.value?.kind).toBe('emote');
  expect([host.state.value.members.length, frames.length]).toEqual([1, 1]);
});

test.each([
  ['bytes before its acknowledgement', [on(Channel.game)], [FAREWELL, 'malformed']],
  ['a second acknowledgement', [ACKNOWLEDGEMENT, ACKNOWLEDGEMENT], [FAREWELL, 'malformed']],
  ['Colyseus’ own ping', [ACKNOWLEDGEMENT, Uint8Array.of(Protocol.PING)], [FAREWELL, 'malformed']],
  ['a message that is too long', [ACKNOWLEDGEMENT, new Uint8Array(LONGEST_MESSAGE + 1)], [1009, '']],
  ['thousands of messages', [ACKNOWLEDGEMENT, ...Array(6000).fill(on(Channel.game))], [FAREWELL, 'flood']],
])('a page that sends %s is put out, and told why', async (_, messages, farewell) => {
  const { host, open } = await besideAHost();
  const { socket, closed } = await open();
  for (const message of messages) socket.send(message);
  expect(await closed).toEqual(farewell);
  expect([host.isReturning.value, host.ending.value]).toEqual([false, undefined]);
});

/** Each has a room of its own, since one host could not remove so many visitors without being put out for a flood. */
const SEEDS = Array.from({ length: process.env.FULL ? 9 : 1 }, (_, index) => 1873 + index);

test.each(SEEDS)('no frame, whatever it holds, disturbs the room or leaves anything behind: %d', async (seed) => {
  const { url, host, open, logged } = await besideAHost();
  host.send({ kind: 'start' });
  await soon(() => host.state.value.phase).toBe('briefing');
  const bytes = fc.uint8Array({ maxLength: 40 });
  const frame = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(fc.constantFrom(Channel.room, Channel.game), bytes).map(([to, rest]) => on(to, ...rest)),
    },
    { weight: 3, arbitrary: fc.jsonValue().map(request) },
    fc.tuple(fc.constantFrom(...Object.values(Protocol)), bytes).map(([code, rest]) => Uint8Array.of(code, ...rest)),
    fc.oneof(bytes, fc.string()),
  );
  const opening = [ACKNOWLEDGEMENT, request({ kind: 'attach', match: host.state.value.match.id })];
  const visit = async (frames, isGreeted, noise) => {
    const { socket, closed } = await open();
    for (const sent of [...(isGreeted ? opening : []), ...frames, request({ kind: 'leave' })]) socket.send(sent);
    if (noise) socket._socket.end(noise);
    await closed;
    // Those who were put out keep their places, which would fill the room.
    const stayed = host.state.value.members.slice(1);
    for (const { id } of stayed.length > 5 ? stayed : []) host.send({ kind: 'remove', member: id });
  };
  const isGreeted = fc.nat(9).map(Boolean);
  await fc.assert(fc.asyncProperty(fc.array(frame), isGreeted, fc.option(bytes, { freq: 2 }), visit), {
    seed,
    numRuns: 60,
  });
  await soon(() => figure(url, 'sundown_sockets')).toBe(1);
  expect([logged, host.ending.value, await figure(url, 'sundown_room_faults_total')]).toEqual([[], undefined, 0]);
});

function guard() {
  const socket = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, bufferedAmount: 0, send: vi.fn() });
  socket.terminate = () => (socket.readyState = 3);
  const ends = [];
  const guarded = new GuardedSocket(socket, (reason) => ends.push(reason));
  guarded.send(ACKNOWLEDGEMENT);
  return { socket, guarded, ends };
}

test('a page is cut off if it never acknowledges, never reads, or pings without end', () => {
  vi.useFakeTimers();
  const [silent, deaf, pinging, good] = [guard(), guard(), guard(), guard()];
  for (const { socket } of [deaf, pinging, good]) socket.emit('message', ACKNOWLEDGEMENT);
  vi.advanceTimersByTime(GREETING);
  deaf.socket.bufferedAmount = MOST_UNREAD + 1;
  for (const { guarded } of [deaf, good]) guarded.send(on(Channel.game));
  for (let count = 0; count < 100; count++) pinging.socket.emit('ping');
  expect([silent, deaf, pinging, good].map(({ ends }) => ends)).toEqual([['silent'], ['unread'], ['flood'], []]);
  expect([deaf.socket.readyState, deaf.socket.send.mock.calls.length]).toEqual([3, 1]);
});

test('a patch that waits for a slow page is not changed by the next', () => {
  const { socket, guarded } = guard();
  const shared = Uint8Array.of(Protocol.ROOM_STATE_PATCH, 1);
  guarded.send(shared);
  shared[1] = 2;
  expect(socket.send.mock.lastCall[0][1]).toBe(1);
});
