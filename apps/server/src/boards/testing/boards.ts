// The boards alone on a port of loopback, without rooms, and with a clock that the test sets.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { findBoard } from '@sundown/arcade/headless';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { addEntry } from '../../database/entries.ts';
import { createApi } from '../../http/api.ts';
import { createMetrics } from '../../metrics.ts';
import { openBoards } from '../index.ts';
import { createPool } from '../replay/pool.ts';
import { clientOf } from './api.ts';
import { expectAsDescribed } from './openapi.ts';

export const TRIAL = 'rally/trial/red-canyon';
export const [MINUTE, DAY] = [60_000, 86_400_000];
/** A Wednesday. */
const START = Date.parse('2026-03-11T12:00Z');

const TABLES =
  'players tokens moveCodes runs marks boards entries blocks firstTries groups members reports tracks trackReports'.split(
    ' ',
  );

/** A file's tests share it, as a new thread's first replays are slow. */
const pool = { ...createPool({ threads: 1 }), stop() {} };

/** Every answer is held against the OpenAPI file. A request's `From` header stands for its address. */
export async function serveBoards(database, parts = {}) {
  const clock = { now: START };
  const logged = [];
  const gate = {
    addressOf: ({ headers }) => headers.from ?? '127.0.0.1',
    isAllowed: () => true,
    log: pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) }),
    metrics: createMetrics(),
  };
  const boards = openBoards(database, gate, { now: () => clock.now, pool, ...parts });
  const api = createApi(boards.routes, gate);
  // A test may compute for longer than an idle connection is kept.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    api(request, response, () => response.writeHead(404).end('{}')),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (server.close().closeAllConnections(), boards.stop()));
  const url = `http://127.0.0.1:${server.address().port}/`;

  return {
    ...clientOf(url, expectAsDescribed),
    url,
    boards,
    database,
    clock,
    logged,

    /** Gives a player an entry without a run to replay, a second later. Gives its id. */
    async score({ id }, score, { board = TRIAL, edition = findBoard(board).edition } = {}) {
      const named = { key: board, edition, wins: findBoard(board).measure.wins };
      const entry = { board: named, playerId: Number(id), score, packed: `run-${score}`, sentAt: (clock.now += 1000) };
      return `${(await database.write((db) => addEntry(db, entry))).runId}`;
    },

    /** Every row of every table, in a fixed order. */
    dump: () =>
      database.read(async (db) => {
        const tables = {};
        for (const table of TABLES) {
          const rows = await db.selectFrom(table).selectAll().execute();
          tables[table] = rows.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
        }
        return tables;
      }),
  };
}

/** Such as `1 Annie 90`. */
export const linesOf = ({ entries }) => entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
