// The shared boards. docs/api.md describes them.
import openApi from '../../../../docs/openapi.json' with { type: 'json' };
import type { Database } from '../database/database.ts';
import type { Gate, Routes } from '../http/api.ts';
import type { Services } from './handler.ts';
import { createLimits } from './limits.ts';
import { createPool, type PoolSettings } from './replay/pool.ts';
import { routesOf } from './routes.ts';

export interface BoardParts {
  now?(this: void): number;
  pool?: PoolSettings;
}

export function openBoards({ read, write }: Database, { metrics }: Gate, parts: BoardParts = {}) {
  const { now = Date.now } = parts;
  const pool = createPool(parts.pool);
  // The time of day may be set back.
  const limits = createLimits(parts.now ?? (() => performance.now()));
  const services: Services = { read, write, pool, limits, now };
  metrics.gauge('replays_waiting', 'Runs that wait for a thread to replay them.', pool.waiting);

  const routes: Routes = { ...routesOf(services), '/api/openapi.json': { GET: () => openApi } };
  return { routes, stop: pool.stop };
}
