import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { JoinRequest, loadRoomGames, readRoomCode, VERSION } from '@sundown/arcade/headless';
import * as v from 'valibot';
import { defineRoom } from './rooms/colyseus-room.ts';
import { Excluded } from './rooms/refusals.ts';

const ROOM = 'room';

async function reserve(request: JoinRequest) {
  if (request.version !== VERSION) throw new Excluded('outdated');
  const { room } = request;
  if (room.kind !== 'code') return matchMaker[room.kind === 'new' ? 'create' : 'joinOrCreate'](ROOM, request);
  const listing = await matchMaker.getRoomById(readRoomCode(room.code) ?? '');
  if (!listing) throw new Excluded('closed');
  return matchMaker.reserveSeatFor(listing, request);
}

async function answerJoin(request: IncomingMessage, response: ServerResponse) {
  response.setHeader('Content-Type', 'application/json');
  try {
    response.end(JSON.stringify(await reserve(v.parse(JoinRequest, await json(request)))));
  } catch (error) {
    response.writeHead(400).end(JSON.stringify({ code: error instanceof Excluded ? error.reason : 'malformed' }));
  }
}

/** Hosts rooms on `server`. Gives a handler for its requests, which calls `next` for those that are not its own. */
export async function hostRooms(server: Server) {
  await matchMaker.setup();
  matchMaker.defineRoomType(ROOM, defineRoom(await loadRoomGames()));
  await matchMaker.accept();
  new WebSocketTransport({ noServer: true }).attachToServer(server, {
    filter: ({ url }) => url!.startsWith('/rooms/'),
  });
  return (request: IncomingMessage, response: ServerResponse, next: () => void) => {
    if (request.url === '/server.json') response.end('{"server":"./"}');
    else if (request.method === 'POST' && request.url === '/api/rooms') void answerJoin(request, response);
    else next();
  };
}
