// `pnpm bench boards`: a server in this process, asked over HTTP. docs/benchmarks.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BOARD_LIMITS, findBoard, GROUP_CODE_LENGTH, weekOf } from '@sundown/arcade/headless';
import { createRandom } from '@sundown/core';
import { sql } from 'kysely';
import { newCode } from '../../boards/secrets.ts';
import { clientOf } from '../../boards/testing/api.ts';
import { issueToken } from '../../boards/tokens.ts';
import { startServer } from '../../index.ts';
import { blockLimit } from '../blocks.ts';
import { ALL_TIME, ensureBoard } from '../boards.ts';
import { LONG_PATIENCE, openDatabase } from '../database.ts';
import { runOn, startPostgres } from './postgres.ts';

const LARGE = Number(process.env.ENTRIES ?? 1_000_000);
const SIZES = [LARGE / 10, LARGE];
const [WARM_UP, REQUESTS] = [50, 500];
const TARGET = { milliseconds: 20, growth: 3 };

const BOARD = findBoard('rally/trial/red-canyon');
const NOW = Date.UTC(2026, 2, 11);
/** Blocks that are halved when full are on average this full. */
const BLOCK = Math.round(blockLimit.size * Math.LN2);

/** Player N has run N, and with it an entry for all time and one for the week. Times are scattered over 30 s, so many tie. */
async function addEntries(db, size) {
  const number = (value) => sql.lit(value);
  await sql`
    with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${number(size)})
    insert into players (id, name, created_at) select n, 'Kid ' || n, 0 from numbers`.execute(db);
  await sql`
    insert into runs (id, player_id, sent_at, packed) select id, id, ${number(NOW)}, 'run' from players`.execute(db);
  for (const period of [ALL_TIME, weekOf(NOW).monday]) {
    const boardId = number(
      (await ensureBoard(db, { key: BOARD.id, edition: BOARD.edition, period, wins: 'lowest' })).id,
    );
    await sql`
      insert into entries (board_id, player_id, run_id, sort_key, hidden)
      select ${boardId}, id, id, 50000 + id * 7919 % 30011, 0 from players`.execute(db);
    await sql`
      insert into blocks (board_id, sort_key, run_id, size)
      select ${boardId}, sort_key, run_id, case when later < ${number(BLOCK)} then later else ${number(BLOCK)} end
      from (
        select sort_key, run_id, ${number(size + 1)} - row_number() over (order by sort_key, run_id) as later
        from entries where board_id = ${boardId} and hidden = 0
      ) as places
      where (${number(size)} - later) % ${number(BLOCK)} = 0`.execute(db);
  }
}

/** Gives some players from all over the board, with their tokens, in groups that are full. */
async function addAskers(db, size) {
  const askers = [];
  let group;
  for (let at = 0; at < WARM_UP + REQUESTS; at++) {
    if (at % BOARD_LIMITS.members === 0) {
      const added = db.insertInto('groups').values({ code: newCode(GROUP_CODE_LENGTH), name: 'Posse', createdAt: 0 });
      group = await added.returningAll().executeTakeFirst();
    }
    const playerId = 1 + Math.floor((at * size) / (WARM_UP + REQUESTS));
    await db.insertInto('members').values({ groupId: group.id, playerId, joinedAt: 0 }).execute();
    askers.push({ token: await issueToken(db, playerId, 0), group: group.code });
  }
  return askers;
}

async function fill(location, size) {
  const { write, close } = await openDatabase(location, LONG_PATIENCE);
  const askers = await write(async (db) => {
    // Only to fill it sooner: no references are checked, or more is kept in memory.
    const haste = location.database ? 'set local session_replication_role = replica' : 'pragma cache_size = -1000000';
    await sql.raw(haste).execute(db);
    await addEntries(db, size);
    return addAskers(db, size);
  }).finally(close);
  // PostgreSQL does this by itself, within minutes.
  if (location.database)
    await runOn(location.database, 'vacuum analyze').then(() => runOn(location.database, 'checkpoint'));
  return askers;
}

/** Each answer also has the board's size and the asker's own rank. */
const QUERIES = {
  'A player’s rank': () => ({ limit: 1 }),
  'The top page': () => ({}),
  'A page at any depth': ({ depth }) => ({ page: `after-${depth}` }),
  'The page around me': () => ({ around: 'me' }),
  'The week, around me': () => ({ period: 'week', around: 'me' }),
  'A group of 100, around me': ({ group }) => ({ group, around: 'me' }),
};

/** Gives the sorted times of each query, in ms. */
async function timeQueries(location, size) {
  const askers = await fill(location, size);
  const server = await startServer(import.meta.dirname, { ...location, port: 0 }, { boards: { now: () => NOW } });
  const [{ ask }, random] = [clientOf(server.url), createRandom(1873, 'depths')];
  const times = Object.values(QUERIES).map(() => []);
  try {
    for (const [kind, queryOf] of Object.values(QUERIES).entries()) {
      for (const { token, group } of askers) {
        const query = queryOf({ group, depth: random.int(0, size - 21) });
        const start = performance.now();
        const { total, mine, entries } = await ask('getBoard', { board: BOARD.id, token, query });
        times[kind].push(performance.now() - start);
        const isRight = query.around ? entries.some(({ id, rank }) => id === mine.id && rank === mine.rank) : mine;
        if (!isRight || entries.length !== (query.limit ?? 20) || (!query.group && total !== size))
          throw new Error(`A wrong answer to ${JSON.stringify(query)}`);
      }
    }
  } finally {
    await server.stop(0);
  }
  return times.map((list) => list.slice(WARM_UP).sort((a, b) => a - b));
}

const percentile = (sorted, share) => sorted[Math.ceil(share * sorted.length) - 1];

async function tableFor(engine, newLocation) {
  const bySize = [];
  for (const size of SIZES) bySize.push(await timeQueries(await newLocation(), size));
  const rows = Object.keys(QUERIES).map((name, kind) => {
    const figures = bySize.flatMap((times) => [0.5, 0.99].map((share) => percentile(times[kind], share)));
    const [, small, , large] = figures;
    const isMet = large <= TARGET.milliseconds && large / small <= TARGET.growth;
    return [
      name,
      ...figures.map((time) => time.toFixed(1)),
      `${(large / small).toFixed(1)}×`,
      isMet ? 'Met' : 'Missed',
    ];
  });
  const columns = SIZES.flatMap((size) => [`Median of ${size.toLocaleString('en-US')}`, '99th percentile']);
  return { title: `Reading a board on ${engine}, in ms`, rows: [['Request', ...columns, 'Growth', 'Target'], ...rows] };
}

export async function measureBoards() {
  const folder = mkdtempSync(join(tmpdir(), 'sundown-boards-'));
  const postgres = await startPostgres();
  try {
    return [
      await tableFor('SQLite', () => ({ data: mkdtempSync(join(folder, 'data-')) })),
      await tableFor('PostgreSQL', async () => ({ database: await postgres.createDatabase() })),
    ];
  } finally {
    await postgres.remove();
    rmSync(folder, { recursive: true });
  }
}
