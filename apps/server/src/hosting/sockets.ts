// Turns a request for a socket into a page's connection to its room.
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { connectClientToRoom, createAuthContext, matchMaker, type IRoomCache } from '@colyseus/core';
import { WebSocketClient } from '@colyseus/ws-transport/WebSocketClient';
import { LONGEST_MESSAGE } from '@sundown/arcade/headless';
import { WebSocketServer, type ServerOptions, type WebSocket } from 'ws';
import type { Gate } from '../http/api.ts';
import { Refused } from '../http/refusal.ts';
import { GuardedSocket } from './guarded-socket.ts';
import type { Limits } from './limits.ts';
import { relay, RELAYED } from './relay.ts';

const PATH = /^\/(rooms\/([A-Z]+)\?seat=([\w-]+))$/;
/** The ordinary ends of a visit, which are no refusals. */
const ORDINARY = ['closed', 'replaced', 'idle', 'shutdown'];

// Its types lack the option for how long a page may take to return a goodbye.
const OPTIONS = { noServer: true, maxPayload: LONGEST_MESSAGE, maxFragments: 16, closeTimeout: 5000 } as ServerOptions;

function refuse(socket: Duplex, { status, code, message }: Refused) {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  socket.end(`${head}\r\n\r\n${JSON.stringify({ code, message })}`, () => socket.destroy());
}

/** Colyseus' own transport would bring express, and a ping of its own beside the room's. */
export function createSockets(gate: Gate, limits: Limits, find: (code: string) => Promise<IRoomCache>) {
  const { addressOf, isAllowed, log, metrics } = gate;
  const server = new WebSocketServer(OPTIONS);
  const open = new Set<Duplex>();
  metrics.gauge('sockets', 'Open sockets, relayed ones too.', () => open.size);

  function countRefusal(reason: string, address: string) {
    if (ORDINARY.includes(reason)) return;
    metrics.refusals.inc({ reason });
    log.debug({ address, reason }, 'Refused a socket');
  }

  function connect(socket: WebSocket, code: string, seat: string, address: string) {
    const guarded = new GuardedSocket(socket, (reason) => countRefusal(reason, address));
    const client = new WebSocketClient(seat, guarded as unknown as WebSocket);
    const room = matchMaker.getLocalRoomById(code);
    connectClientToRoom(room, client, createAuthContext({ headers: {} }), {}).catch(() => socket.terminate());
  }

  async function accept(request: IncomingMessage, socket: Duplex, head: Buffer, address: string) {
    if (!isAllowed(request)) throw new Refused('origin');
    const [, path, code, seat] = PATH.exec(request.url!) ?? [];
    if (!path) throw new Refused('notFound');
    socket.once('close', limits.takeSocket(address));
    const { publicAddress } = await find(code);
    const room = matchMaker.getLocalRoomById(code);
    if (room?.hasReservedSeat(seat))
      return server.handleUpgrade(request, socket, head, (upgraded) => connect(upgraded, code, seat, address));
    if (room || request.headers[RELAYED]) throw new Refused('notFound');
    relay(request, socket, new URL(path, publicAddress), address, ({ message }) =>
      log.warn({ home: publicAddress, reason: message }, 'A socket could not be relayed to its room’s process'),
    );
  }

  return {
    count: () => open.size,
    cutOff: () => open.forEach((socket) => socket.destroy()),

    upgrade(this: void, request: IncomingMessage, socket: Duplex, head: Buffer) {
      const address = addressOf(request);
      open.add(socket);
      socket.on('error', () => socket.destroy()).once('close', () => open.delete(socket));
      accept(request, socket, head, address).catch((error: unknown) => {
        if (!(error instanceof Refused)) log.error({ err: error }, 'A socket failed');
        const refusal = error instanceof Refused ? error : new Refused('unavailable');
        countRefusal(refusal.code, address);
        refuse(socket, refusal);
      });
    },
  };
}
