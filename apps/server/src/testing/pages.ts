// Pages for tests of a server that listens: real clients, and bare requests and sockets.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { VERSION } from '@sundown/arcade/headless';
import { joinRoom } from '@sundown/arcade/online';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { openLink } from './link.ts';

export const [NEW, QUICK] = [{ kind: 'new' }, { kind: 'quick' }];
export const roomOf = (client) => ({ kind: 'code', code: client.state.value.code });
export const asking = (room = NEW, more = {}) => ({ room, key: randomUUID(), name: 'Kid', isWatcher: false, ...more });

export const soon = (read, timeout = 20_000) => expect.poll(read, { timeout, interval: 10 });

/** A real client, which leaves when the test ends. */
export async function join(server, room, more) {
  const client = await joinRoom(new URL(server), asking(room, more));
  onTestFinished(client.leave);
  return client;
}

export async function linkTo(server, options) {
  const link = await openLink(server, options);
  onTestFinished(() => link.close());
  return link;
}

/** Has the first of `clients` start a game, and resolves once it is in play. Gives each one's count of messages about it. */
export async function play(clients, game = 'rally') {
  const [host] = clients;
  host.send({ kind: 'programme', programme: { kind: 'game', game, options: {} } });
  host.send({ kind: 'start' });
  const heard = clients.map(() => 0);
  for (const [index, client] of clients.entries()) {
    await soon(() => client.state.value.phase).toBe('briefing');
    const { match } = client.state.value;
    client.attach(match.id, () => heard[index]++);
    const own = match.players.find(({ member }) => member === client.member.value);
    client.send({ kind: 'ready', player: own.id, isReady: true });
  }
  await soon(() => clients.every(({ state }) => state.value.phase === 'playing')).toBe(true);
  return heard;
}

/** Resolves once each of those whom `play` counts has heard more of the game. */
export async function goesOn(heard) {
  heard.fill(0);
  await soon(() => Math.min(...heard)).toBeGreaterThan(1);
}

/** Stops a program when the test ends. */
export async function untilTheEnd(starting) {
  const program = await starting;
  onTestFinished(() => program.stop());
  return program;
}

/** Unlike `fetch`, it sends any header as it is. */
export async function ask(server, path, { method = 'GET', headers = {}, body } = {}) {
  const [response] = await once(
    request(new URL(path, server), { method, headers, agent: false }).end(body),
    'response',
  );
  const answer = await text(response);
  const isJson = response.headers['content-type'] === 'application/json' && answer;
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(answer) : answer };
}

export const reserve = (server, asked = asking(), headers = {}) =>
  ask(server, 'api/rooms', { method: 'POST', headers, body: JSON.stringify({ version: VERSION, ...asked }) });

export const codeOf = ({ body }) => ({ kind: 'code', code: /[A-Z]+/.exec(body.path)[0] });

/** Gives `{ status }` if it is refused. `frames` are those heard, and `closed` resolves with the code and the reason. */
export function openSocket(server, path, headers = {}) {
  const socket = new WebSocket(new URL(path, server), { headers });
  const frames = [];
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, String(reason)])));
  socket.on('message', (frame) => frames.push(frame)).on('error', () => {});
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.once('message', () => resolve({ status: 101, socket, frames, closed }));
    socket.once('unexpected-response', (_, { statusCode }) => resolve({ status: statusCode }));
  });
}

/** One line's value in `/metrics`. */
export async function figure(server, name) {
  const line = (await ask(server, 'metrics')).body.split('\n').find((text) => text.startsWith(`${name} `));
  return Number(line?.slice(name.length) ?? 0);
}
