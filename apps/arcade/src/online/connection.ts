// One socket to a room. Nothing else in the page knows Colyseus. Of its SDK this takes only the state's decoder: the
// rest is several times the size, writes to the console, and tries `new Function`, which the page's policy forbids.
import { SchemaSerializer } from '@colyseus/sdk/serializer/SchemaSerializer';
import { Protocol } from '@colyseus/shared-types';
import { Channel, FAREWELL, isExclusion, type Exclusion, type Notice } from '../protocol/notices.ts';
import type { JoinRequest, RoomRequest } from '../protocol/requests.ts';
import type { Reservation } from '../protocol/reservation.ts';
import type { RoomState } from '../protocol/state.ts';

/** The WebSocket close code for a message that is too long. */
const TOO_LONG = 1009;

export class JoinFailure extends Error {
  readonly reason: Exclusion | 'unreachable';

  constructor(reason: JoinFailure['reason']) {
    super(`The room could not be joined: ${reason}`);
    this.reason = reason;
  }
}

export interface Listener {
  state(this: void, state: RoomState): void;
  notice(this: void, notice: Notice): void;
  bytes(this: void, bytes: Uint8Array): void;
  /** The last that is heard. With no reason, the link has failed. */
  closed(this: void, reason?: Exclusion): void;
}

export interface Connection {
  request(request: RoomRequest): void;
  transmit(bytes: Uint8Array): void;
  /** At any time. The listener hears no more. */
  close(): void;
}

/** Gives the socket's address, or why there is none. */
async function reserve(server: URL, request: JoinRequest, signal: AbortSignal): Promise<URL | string | undefined> {
  // As plain text it needs no leave from a server elsewhere first, which saves a round trip.
  const response = await fetch(new URL('api/rooms', server), { method: 'POST', body: JSON.stringify(request), signal });
  const { path, home, code } = (await response.json()) as Reservation & { code?: string };
  if (!response.ok) return code;
  // The page's policy allows only the server's own origin.
  const base = home && new URL(home).origin === server.origin ? home : server;
  return new URL(new URL(path, base).href.replace('http', 'ws'));
}

/** Reads Colyseus' frames about the state. A part that has not changed stays the same object, so that pages can tell. */
function createStateReader() {
  const serializer = new SchemaSerializer();
  const known = new Map<string, { json: string; value: unknown }>();
  return {
    /** A token and the serializer's name come first, each after its length. Then the state's shape, after its own. */
    greet(frame: Uint8Array) {
      const name = 2 + frame[1];
      const length = name + 1 + frame[name];
      // As in MessagePack, one byte up to 127, and then a mark with one or two.
      serializer.handshake(frame, { offset: length + 1 + Math.max(frame[length] - 0xcb, 0) });
    },

    read(frame: Uint8Array) {
      serializer.patch(frame, { offset: 1 });
      const { parts } = serializer.getState() as { parts: Map<string, string> };
      for (const [name, json] of parts)
        if (known.get(name)?.json !== json) known.set(name, { json, value: JSON.parse(json) });
      const entries = [...parts.keys()].map((name) => [name, known.get(name)!.value]);
      return Object.fromEntries(entries) as RoomState;
    },
  };
}

/** Asks for a place in a room, and connects to it. It waits for as long as it is let. */
export function connect(server: URL, request: JoinRequest, listener: Listener): Connection {
  const life = new AbortController();
  const state = createStateReader();
  let socket: WebSocket | undefined;

  function close() {
    life.abort();
    // To close one that is still opening, a browser would write to the console.
    if (socket?.readyState !== WebSocket.CONNECTING) socket?.close();
  }

  function end(reason?: unknown) {
    if (life.signal.aborted) return;
    close();
    listener.closed(isExclusion(reason) ? reason : undefined);
  }

  function send(channel: number, bytes: Uint8Array) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    const frame = new Uint8Array(bytes.length + 2);
    frame.set([Protocol.ROOM_DATA_BYTES, channel]);
    frame.set(bytes, 2);
    socket.send(frame);
  }

  function hear(frame: Uint8Array) {
    if (frame[0] === Protocol.JOIN_ROOM) {
      state.greet(frame);
      socket!.send(Uint8Array.of(Protocol.JOIN_ROOM));
    } else if (frame[0] !== Protocol.ROOM_DATA_BYTES) listener.state(state.read(frame));
    else if (frame[1] === Channel.game) listener.bytes(frame.subarray(2));
    else listener.notice(JSON.parse(new TextDecoder().decode(frame.subarray(2))) as Notice);
  }

  function open(address: URL) {
    if (life.signal.aborted) return;
    socket = new WebSocket(address);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => life.signal.aborted && close();
    socket.onmessage = ({ data }) => life.signal.aborted || hear(new Uint8Array(data as ArrayBuffer));
    socket.onclose = ({ code, reason }) => end(code === TOO_LONG ? 'malformed' : code === FAREWELL && reason);
    socket.onerror = () => end();
  }

  reserve(server, request, life.signal)
    .then((answer) => (answer instanceof URL ? open(answer) : end(answer)))
    .catch(() => end());

  return {
    request: (sent) => send(Channel.room, new TextEncoder().encode(JSON.stringify(sent))),
    transmit: (bytes) => send(Channel.game, bytes),
    close,
  };
}
