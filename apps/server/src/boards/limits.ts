// How often an address or a player may ask the boards for something. Each process counts for itself.
import { createRateLimit } from '@sundown/core';
import { isLoopback } from '../http/addresses.ts';
import { Refused } from '../http/refusal.ts';

/** A second, and at once. Those of an address are enough for a school class behind it. */
const RATES = {
  requests: [20, 400],
  newPlayers: [1 / 60, 60],
  moves: [1 / 6, 20],
  runs: [3, 150],
  /** Of one player, whose outbox may be full after a journey. */
  ownRuns: [1 / 2, 100],
  ownChanges: [1, 100],
  /** Each reads all that is held of a player, on the thread that runs the rooms. */
  ownDownloads: [1 / 60, 10],
} as const;

/** Runs that one sender may have on their way or in the queue, so that nobody fills it alone. */
const RUNS_AT_ONCE = 16;
/** Past this many, those who asked longest ago are forgotten. */
const MOST_COUNTED = 50_000;

export type Limits = ReturnType<typeof createLimits>;

/** A sender is an address, or a player's id. As for rooms, loopback is the operator's own, and has no limit as an address. */
export function createLimits(now: () => number) {
  const buckets = new Map<string, ReturnType<typeof createRateLimit>>();
  const inFlight = new Map<string | number, number>();

  return {
    /** Throws `Refused` if this is one too many. */
    take(kind: keyof typeof RATES, sender: string | number) {
      if (typeof sender === 'string' && isLoopback(sender)) return;
      const [rate, burst] = RATES[kind];
      const key = `${kind} ${sender}`;
      const isWithin = buckets.get(key) ?? createRateLimit(rate, burst);
      buckets.delete(key);
      buckets.set(key, isWithin);
      if (buckets.size > MOST_COUNTED) buckets.delete(buckets.keys().next().value!);
      if (!isWithin(now()))
        throw new Refused('tooManyTries', { message: 'That was asked for too often.', retryAfter: 1 / rate });
    },

    async whileSending<Result>(address: string, playerId: number, work: () => Promise<Result>): Promise<Result> {
      const sender = isLoopback(address) ? playerId : address;
      const count = inFlight.get(sender) ?? 0;
      if (count >= RUNS_AT_ONCE)
        throw new Refused('tooManyTries', { message: 'Too many runs were sent at once.', retryAfter: 1 });
      inFlight.set(sender, count + 1);
      try {
        return await work();
      } finally {
        const left = inFlight.get(sender)! - 1;
        if (left > 0) inFlight.set(sender, left);
        else inFlight.delete(sender);
      }
    },
  };
}
