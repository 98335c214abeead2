// The shared boards. docs/api.md describes them.
import openApi from '../../../../docs/openapi.json' with { type: 'json' };
import type { Database } from '../database/database.ts';
import { DatabaseError } from '../database/errors.ts';
import type { Gate, Routes } from '../http/api.ts';
import { Refused } from '../http/refusal.ts';
import type { Services } from './handler.ts';
import { createLimits } from './limits.ts';
import { createRankedGames, type Patience } from './ranked-games.ts';
import { createPool, type Pool } from './replay/pool.ts';
import { routesOf } from './routes.ts';

export interface BoardParts {
  now?(this: void): number;
  pool?: Pool;
  patience?: Patience;
}

/** Seconds, while the database is away. */
const RETRY_AFTER = 5;

/** The database has told the log already. */
function refuseOutage(error: unknown): never {
  if (!(error instanceof DatabaseError)) throw error;
  const message = 'The server’s database is away or full. Nothing was lost: try again.';
  throw new Refused('unavailable', { message, retryAfter: RETRY_AFTER });
}

export function openBoards(database: Database, { log, metrics }: Gate, parts: BoardParts = {}) {
  const pool = parts.pool ?? createPool();
  const services: Services = {
    read: (work) => database.read(work).catch(refuseOutage),
    write: (work) => database.write(work).catch(refuseOutage),
    pool,
    // The time of day may be set back.
    limits: createLimits(parts.now ?? (() => performance.now())),
    now: parts.now ?? Date.now,
  };
  const rankedGames = createRankedGames(services, log, parts.patience);
  metrics.gauge('replays_waiting', 'Runs that wait for a thread to replay them.', pool.waiting);

  const routes: Routes = { ...routesOf(services), '/api/openapi.json': { GET: () => openApi } };
  return { routes, rank: rankedGames.open, stop: () => rankedGames.stop().then(pool.stop) };
}
