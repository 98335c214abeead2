// The server's routes and sockets, for any HTTP server to carry: our own, or vite's.
import { loadRoomGames, SERVER_FILE, type RoomGame, type ServerFile } from '@sundown/arcade/headless';
import type { DestinationStream } from 'pino';
import { openBoards, type BoardParts } from './boards/index.ts';
import { startDatabase } from './database/service.ts';
import { startHosting } from './hosting/hosting.ts';
import { createAddressReader, isLoopback } from './http/addresses.ts';
import { createApi, type Routes } from './http/api.ts';
import { isOperator } from './http/operator.ts';
import { createOriginCheck, isForLoopback } from './http/origins.ts';
import { Refused } from './http/refusal.ts';
import { createLog } from './log.ts';
import { createMetrics } from './metrics.ts';
import type { Settings } from './settings.ts';

export interface Parts {
  /** The page's address for other devices on this network, if they can reach it. */
  invite?(this: void): string | undefined;
  games?: readonly RoomGame[];
  logTo?: DestinationStream;
  boards?: BoardParts;
}

export type App = Awaited<ReturnType<typeof openApp>>;

export async function openApp(settings: Settings, { invite, games, logTo, ...parts }: Parts = {}) {
  const log = createLog(settings, logTo);
  const metrics = createMetrics();
  const addressOf = createAddressReader(settings.trustProxy, log);
  const gate = { addressOf, isAllowed: createOriginCheck(settings), log, metrics };
  const database = await startDatabase(settings, log, metrics);
  const boards = openBoards(database, gate, parts.boards);
  const roomGames = games ?? (await loadRoomGames());
  const hosting = await startHosting(settings, roomGames, gate, boards.rank).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });

  const routes: Routes = {
    ...boards.routes,
    [`/${SERVER_FILE}`]: {
      GET: ({ request, address }): ServerFile => ({
        server: './',
        invite: isLoopback(address) && isForLoopback(request) ? invite?.() : undefined,
      }),
    },
    '/api/rooms': { POST: hosting.reserve },
    '/api/health': {
      GET() {
        hosting.checkHealth();
        return { status: 'ok' };
      },
    },
    '/metrics': {
      GET({ request }) {
        if (!isOperator(request, settings.metricsToken)) throw new Refused('operatorOnly');
        return metrics.registry.metrics();
      },
    },
  };

  const stop = (seconds: number) => hosting.stop(seconds).then(boards.stop).then(database.close);

  return { log, handle: createApi(routes, gate), upgrade: hosting.upgrade, stop };
}
