// One socket to a room. Nothing else in the page knows Colyseus.
import { Client, type SeatReservation } from '@colyseus/sdk';
import { Channel, FAREWELL, isExclusion, type Exclusion, type Notice } from '../protocol/notices.ts';
import type { JoinRequest, RoomRequest } from '../protocol/requests.ts';
import type { RoomState } from '../protocol/state.ts';

/** Milliseconds for the request, the socket and the room's first state together. */
const PATIENCE = 8000;

export class JoinFailure extends Error {
  readonly reason: Exclusion | 'unreachable';

  constructor(reason: unknown) {
    super('The room could not be joined');
    this.reason = isExclusion(reason) ? reason : 'unreachable';
  }
}

export interface Listener {
  state(this: void, state: RoomState): void;
  notice(this: void, notice: Notice): void;
  bytes(this: void, bytes: Uint8Array): void;
  /** With no reason, the link has failed. */
  closed(this: void, reason?: Exclusion): void;
}

export interface Connection {
  request(request: RoomRequest): void;
  transmit(bytes: Uint8Array): void;
  /** The listener hears no more. */
  close(): void;
}

interface SyncedState {
  parts: Map<string, string>;
}

async function reserve(server: URL, request: JoinRequest, signal: AbortSignal): Promise<SeatReservation> {
  const headers = { 'Content-Type': 'application/json' };
  const body = JSON.stringify(request);
  const response = await fetch(new URL('api/rooms', server), { method: 'POST', headers, body, signal });
  const answer = (await response.json()) as SeatReservation & { code?: string };
  if (!response.ok) throw new JoinFailure(answer.code);
  return answer;
}

/** Each part is JSON. One that has not changed stays the same object, so that pages can tell. */
function createStateReader() {
  const known = new Map<string, { json: string; value: unknown }>();
  return ({ parts }: SyncedState) => {
    for (const [name, json] of parts)
      if (known.get(name)?.json !== json) known.set(name, { json, value: JSON.parse(json) });
    return Object.fromEntries([...parts.keys()].map((name) => [name, known.get(name)!.value])) as unknown as RoomState;
  };
}

async function open(server: URL, request: JoinRequest, listener: Listener, signal: AbortSignal): Promise<Connection> {
  const reservation = await reserve(server, request, signal);
  const room = await new Client(new URL('rooms', server).href).consumeSeatReservation<SyncedState>(reservation);
  const readState = createStateReader();
  // A member returns by their key, which also outlasts a reload.
  room.reconnection.enabled = false;
  const connection: Connection = {
    request: (sent) => room.connection.isOpen && room.send(Channel.room, sent),
    transmit: (bytes) => room.connection.isOpen && room.sendBytes(Channel.game, bytes),
    close() {
      room.connection.events.onmessage = room.connection.events.onclose = () => {};
      room.connection.close();
    },
  };
  if (signal.aborted) connection.close();
  room.onStateChange((state) => listener.state(readState(state)));
  room.onMessage<Notice>(Channel.room, listener.notice);
  room.onMessage<Uint8Array>(Channel.game, listener.bytes);
  room.onLeave((code, reason) => listener.closed(code === FAREWELL && isExclusion(reason) ? reason : undefined));
  return connection;
}

/** Rejects with a `JoinFailure`. */
export async function connect(server: URL, request: JoinRequest, listener: Listener): Promise<Connection> {
  const signal = AbortSignal.timeout(PATIENCE);
  const timedOut = new Promise<never>((_, reject) => signal.addEventListener('abort', reject));
  try {
    return await Promise.race([open(server, request, listener, signal), timedOut]);
  } catch (error) {
    // Colyseus carries the room's own refusal as the message.
    throw error instanceof JoinFailure ? error : new JoinFailure((error as Partial<Error>).message);
  }
}
