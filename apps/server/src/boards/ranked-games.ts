// Enters the games of ranked rooms. No page holds such a game in its outbox, so here it is the server that tries again.
import { setTimeout as sleep } from 'node:timers/promises';
import { findBoard, isWorthRetrying, type Placing, type Ranking } from '@sundown/arcade/headless';
import { Refused } from '../http/refusal.ts';
import type { Log } from '../log.ts';
import { enter } from './enter.ts';
import type { Services } from './handler.ts';
import { bearerOf, identify, refuseBanned } from './tokens.ts';

/** A quarter of an hour, with `wait` in milliseconds. */
const PATIENCE = { tries: 300, wait: 3000 };
export type Patience = typeof PATIENCE;

const isPassing = (error: unknown) => error instanceof Refused && isWorthRetrying(error.status);

export function createRankedGames(services: Services, log: Log, { tries, wait } = PATIENCE) {
  const { pool, write, now } = services;
  const stopping = new AbortController();
  const underWay = new Set<Promise<Ranking>>();

  async function persist<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let left = tries - 1; ; left--) {
      try {
        return await work();
      } catch (error) {
        if (!isPassing(error) || left === 0 || stopping.signal.aborted) throw error;
        await sleep(wait, undefined, { signal: stopping.signal }).catch(() => {});
      }
    }
  }

  function unranked(error: unknown, board: string): Ranking {
    const code = error instanceof Refused ? error.code : 'unavailable';
    if (code === 'unfinished' || code === 'unknownPlayer' || code === 'banned')
      return { status: 'unranked', reason: code };
    log.error({ err: error, board }, 'A ranked game was not entered');
    return { status: 'unranked', reason: code === 'unavailable' || code === 'busy' ? 'unavailable' : 'notConfirmed' };
  }

  return {
    /** What a ranked room needs. It keeps only the token's hash. Rejects with `Refused`. */
    async open(this: void, id: string, token: string) {
      const board = findBoard(id);
      if (board?.enteredBy !== 'rankedGame')
        throw new Refused('malformed', { message: 'That is no board of ranked games. /api/boards lists them.' });
      const { hash } = refuseBanned(await identify(services, token));

      const place = async (packed: string): Promise<Placing> => {
        const endedAt = now();
        const { score } = await persist(() => pool.check('refereed', { body: Buffer.from(packed) }));
        return persist(() =>
          write(async (db) => enter(db, refuseBanned(await bearerOf(db, hash)).id, board, { score, packed }, endedAt)),
        );
      };

      return {
        board,
        enter(this: void, packed: string) {
          const ranking = place(packed).then(
            (placing): Ranking => ({ status: 'entered', placing }),
            (error: unknown) => unranked(error, id),
          );
          underWay.add(ranking);
          return ranking.finally(() => underWay.delete(ranking));
        },
      };
    },

    /** Gives each game that is waiting a last try. */
    async stop() {
      stopping.abort();
      await Promise.all(underWay);
    },
  };
}
