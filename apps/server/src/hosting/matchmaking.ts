// Finds or opens the room that a page asks for, and reserves it a place there.
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { readRoomCode, type JoinRequest, type Reservation } from '@sundown/arcade/headless';
import { Refused } from '../http/refusal.ts';
import { ROOM_TYPE, type ArcadeRoom, type Opening } from '../rooms/colyseus-room.ts';
import type { Ranked } from '../rooms/room.ts';
import type { Settings } from '../settings.ts';
import { liveProcesses, type Cluster } from './cluster.ts';
import type { Limits } from './limits.ts';
import type { Tenancy } from './tenancy.ts';

export function createMatchmaking(settings: Settings, cluster: Cluster, limits: Limits, tenancy: Tenancy) {
  let lastInLine: Promise<unknown> = Promise.resolve();

  /** One at a time, or those who ask at once would each open a room, and pass the limits together. */
  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const turn = lastInLine.then(() => cluster.exclusively(task));
    lastInLine = turn.catch(() => {});
    return turn;
  }

  const holdsSeat = ({ roomId }: IRoomCache, { key }: JoinRequest) =>
    // The error names the key, so it goes no further.
    matchMaker.remoteRoomCall<ArcadeRoom, 'holdSeat'>(roomId, 'holdSeat', [key]).catch(() => false);

  /** A new room opens in the process that was asked, so a balancer shares them out. */
  async function findOrOpen(request: JoinRequest, address: string, ranked?: Ranked): Promise<IRoomCache> {
    const isQuick = request.room.kind === 'quick';
    const [listed, live] = await Promise.all([matchMaker.query(), liveProcesses(cluster.presence)]);
    const rooms = listed.filter(({ processId }) => live.has(processId));
    if (isQuick) for (const room of rooms) if (!room.private && (await holdsSeat(room, request))) return room;

    if (tenancy.isClosing()) throw new Refused('shutdown');
    const own = rooms.filter(({ metadata }) => metadata?.address === address);
    if (own.length >= limits.of(address, 'roomsPerAddress')) throw new Refused('tooManyRooms');
    if (rooms.length >= settings.maxRooms) throw new Refused('serverFull');
    const room = await matchMaker.handleCreateRoom(ROOM_TYPE, { isQuick, ranked, address } satisfies Opening);
    if (isQuick) await holdsSeat(room, request);
    return room;
  }

  /** Rejects with `Refused`. A room of this process is found without Redis. */
  async function find(text: string): Promise<IRoomCache> {
    const roomId = readRoomCode(text);
    if (!roomId) throw new Refused('closed');
    if (tenancy.has(roomId)) return { roomId, publicAddress: matchMaker.publicAddress } as IRoomCache;
    if (!cluster.isUp()) throw new Refused('unavailable');
    const room = await matchMaker.getRoomById(roomId);
    if (room && (await liveProcesses(cluster.presence)).has(room.processId)) return room;
    if (!cluster.isSettled()) throw new Refused('unavailable');
    throw new Refused(room || (await cluster.hasLost(roomId)) ? 'fault' : 'closed');
  }

  return {
    find,

    async reserve(request: JoinRequest, address: string, ranked?: Ranked): Promise<Reservation> {
      // What was asked for may hold a token, which goes no further.
      const { room: asked, ...caller } = request;
      if (asked.kind !== 'code' && !cluster.isUp()) throw new Refused('unavailable');
      const room = await (asked.kind === 'code'
        ? find(asked.code)
        : inTurn(() => findOrOpen(request, address, ranked)));
      const { sessionId } = await matchMaker.reserveSeatFor(room, caller).catch(async () => {
        // It has closed just now, or its process is slow to answer.
        await find(room.roomId);
        throw new Refused('unavailable');
      });
      return { path: `rooms/${room.roomId}?seat=${sessionId}`, home: settings.redis && room.publicAddress };
    },
  };
}
