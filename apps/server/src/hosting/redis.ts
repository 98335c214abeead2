// Several processes on one Redis. It holds only what can be written again, so games go on without it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { GRACE } from '@sundown/arcade/headless';
import { Redis } from 'ioredis';
import type { Log } from '../log.ts';
import { StartError } from '../settings.ts';
import { liveProcesses, type Cluster } from './cluster.ts';

/** In milliseconds. */
const TIMES = {
  /** Without an answer, after which Redis counts as gone. */
  patience: 2000,
  retry: 250,
  /** For every process to be back, and to have listed its rooms. */
  settling: 3000,
  /** The longest that a process which has died holds the lock. */
  lock: 3000,
  lockRetry: 10,
  /** Between two looks for processes that have died. */
  sweep: 60_000,
};

const LOCK = 'sundown:lock';
const UNLOCK = 'if redis.call("get", KEYS[1]) == ARGV[1] then redis.call("del", KEYS[1]) end';
const lostKey = (code: string) => `sundown:lost:${code}`;

class RoomListings extends RedisDriver {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.#redis = redis;
  }

  /** Colyseus drops a dead process's rooms as soon as it notices. Their players must still be told what happened. */
  override async cleanup(processId: string) {
    for (const { roomId } of await this.query({ processId })) await this.#redis.set(lostKey(roomId), 1, 'PX', GRACE);
    return super.cleanup(processId);
  }

  // Colyseus waits for each write to a listing, and so would a player who returns while Redis is away.
  override update(...args: Parameters<RedisDriver['update']>) {
    void super.update(...args);
    return Promise.resolve(true);
  }

  override persist(room: IRoomCache) {
    void super.persist(room);
    return Promise.resolve(true);
  }

  override remove(roomId: string) {
    void super.remove(roomId);
    return Promise.resolve(true);
  }
}

/** Its own `shutdown` waits for a Redis that may be away. */
class ClosablePresence extends RedisPresence {
  override shutdown() {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

async function connect(url: string) {
  const redis = new Redis(url, {
    connectTimeout: TIMES.patience,
    socketTimeout: TIMES.patience,
    retryStrategy: () => TIMES.retry,
    // Commands wait for its return, as Colyseus does not expect them to fail.
    maxRetriesPerRequest: null,
  });
  try {
    await once(redis, 'ready');
    return redis;
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartError(
      `Redis at ${new URL(url).host} can’t be used (${code ?? message}). Start it, or mend --redis.`,
    );
  }
}

/** Makes Redis' list of this process's rooms right again: it may have come back empty, or from an old copy. */
async function relist() {
  await matchMaker.stats.persist(true);
  await matchMaker.restoreMissingRoomCaches();
  for (const { roomId } of await matchMaker.query({ processId: matchMaker.processId }))
    if (!matchMaker.getLocalRoomById(roomId)) await matchMaker.driver.remove(roomId);
}

export async function joinRedis(url: string, log: Log): Promise<Cluster> {
  const redis = await connect(url);
  const presence = new ClosablePresence(redis);
  const isUp = () => redis.status === 'ready';
  const sweeper = setInterval(() => isUp() && void matchMaker.healthCheckAllProcesses(), TIMES.sweep);
  let settlesAt = -Infinity;

  redis.on('reconnecting', () => {
    if (settlesAt < Infinity) log.error('Redis is away. Games go on, but no room opens until it is back.');
    settlesAt = Infinity;
  });
  redis.on('ready', () => {
    log.warn('Redis is back');
    settlesAt = performance.now() + TIMES.settling;
    void relist();
  });

  return {
    presence,
    driver: new RoomListings(redis),
    isUp,
    isSettled: () => isUp() && performance.now() > settlesAt,
    hasLost: async (code) => (await redis.exists(lostKey(code))) > 0,

    async exclusively(task) {
      const holder = randomUUID();
      while (!(await redis.set(LOCK, holder, 'PX', TIMES.lock, 'NX'))) await sleep(TIMES.lockRetry);
      try {
        return await task();
      } finally {
        void redis.eval(UNLOCK, 1, LOCK, holder);
      }
    },

    share(key, count, seconds) {
      if (isUp())
        void redis.multi().hset(`sundown:${key}`, matchMaker.processId, count).expire(`sundown:${key}`, seconds).exec();
    },

    async countElsewhere(key) {
      const counts = Object.entries(isUp() ? await redis.hgetall(`sundown:${key}`) : {});
      const others = counts.filter(([id]) => id !== matchMaker.processId);
      if (others.length === 0) return 0;
      const live = await liveProcesses(presence);
      return others.reduce((sum, [id, count]) => sum + (live.has(id) ? Number(count) : 0), 0);
    },

    close() {
      clearInterval(sweeper);
      presence.shutdown();
    },
  };
}
