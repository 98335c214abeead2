// Everything between the network and a room.
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { JoinRequest, VERSION, type RoomGame } from '@sundown/arcade/headless';
import * as v from 'valibot';
import { readJson, type Call, type Gate } from '../http/api.ts';
import { Refused } from '../http/refusal.ts';
import { defineRoom, ROOM_TYPE } from '../rooms/colyseus-room.ts';
import type { Ranked } from '../rooms/room.ts';
import type { Settings } from '../settings.ts';
import { standAlone } from './cluster.ts';
import { createLimits } from './limits.ts';
import { createMatchmaking } from './matchmaking.ts';
import { createSockets } from './sockets.ts';
import { createTenancy } from './tenancy.ts';

/** In bytes. */
const LONGEST_BODY = 2048;
/** Milliseconds for a place to be found. A page waits a little longer. */
const PATIENCE = 6000;
/** Milliseconds for each of the last steps of stopping, which a page or Redis could hold up. */
const LAST_WORDS = 1000;

/** Gives undefined if `work` takes longer. */
async function within<Result>(time: number, work: Promise<Result>) {
  const timer = new AbortController();
  try {
    return await Promise.race([work, sleep(time, undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

function readRequest(body: unknown): JoinRequest {
  // First, as an older page may ask in another shape.
  if (v.is(v.object({ version: v.string() }), body) && body.version !== VERSION) throw new Refused('outdated');
  const { success, output } = v.safeParse(JoinRequest, body, { abortEarly: true });
  if (!success) throw new Refused('malformed');
  return output;
}

/** Rejects with `Refused` unless the token's player may play for that board. */
type Rank = (board: string, token: string) => Promise<Omit<Ranked, 'key'>>;

/** Colyseus keeps its rooms in its module, so a process hosts once at a time. */
export async function startHosting(settings: Settings, games: readonly RoomGame[], gate: Gate, rank: Rank) {
  const { log, metrics } = gate;
  const cluster = settings.redis ? await (await import('./redis.ts')).joinRedis(settings.redis, log) : standAlone();
  const tenancy = createTenancy(metrics);
  const limits = createLimits(settings, cluster);
  const matchmaking = createMatchmaking(settings, cluster, limits, tenancy);
  const sockets = createSockets(gate, limits, async (code) => {
    const room = await within(PATIENCE, matchmaking.find(code));
    if (!room) throw new Refused('unavailable');
    return room;
  });
  await matchMaker.setup(cluster.presence, cluster.driver, settings.publicUrl);
  matchMaker.defineRoomType(ROOM_TYPE, defineRoom({ games, tenancy, log, metrics }));
  await matchMaker.accept();

  async function findPlace(request: JoinRequest, address: string) {
    const { room, key } = request;
    const ranked = room.kind === 'ranked' ? { ...(await rank(room.board, room.token)), key } : undefined;
    return matchmaking.reserve(request, address, ranked);
  }

  async function reserve({ request, address }: Call) {
    const body = await readJson(request, LONGEST_BODY);
    const reserving = limits.takeTry(address).then(() => findPlace(readRequest(body), address));
    const reservation = await within(PATIENCE, reserving);
    if (!reservation) throw new Refused('unavailable');
    return reservation;
  }

  async function shutDown() {
    await tenancy.vacated;
    const end = performance.now() + LAST_WORDS;
    while (sockets.count() > 0 && performance.now() < end) await sleep(10);
    sockets.cutOff();
    await within(LAST_WORDS, matchMaker.gracefullyShutdown());
    cluster.close();
  }

  let stopped: Promise<void> | undefined;
  return {
    reserve,
    upgrade: sockets.upgrade,

    /** Throws `Refused` unless it can open a room. */
    checkHealth() {
      if (tenancy.isClosing()) throw new Refused('shutdown');
      if (!cluster.isUp()) throw new Refused('unavailable', { message: 'Redis can’t be reached.' });
    },

    /** Opens no more rooms, and gives games in play `seconds` to finish. A second call can shorten that. */
    stop(this: void, seconds: number) {
      log.info({ rooms: tenancy.count(), seconds }, 'Stopping');
      tenancy.closeBy(performance.now() + seconds * 1000);
      return (stopped ??= shutDown());
    },
  };
}
