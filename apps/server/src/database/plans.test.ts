// SQLite keeps no statistics here, so it plans a query for three entries as it would for a million.
import { TRACK_GAME } from '@sundown/arcade/headless';
import { trialOf } from '@sundown/arcade/testing/runs';
import { ring } from '@sundown/arcade/testing/tracks';
import { SqliteQueryCompiler } from 'kysely';
import Sqlite from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { serveBoards, TRIAL } from '../boards/testing/boards.ts';
import { openDatabase } from './database.ts';
import { fileOf } from './location.ts';
import { ban, dismiss, remove, rename } from './operator/moderation.ts';
import { temporaryFolder } from './testing/databases.ts';

/** All of a table, or all of a board. */
const WALK = /^SCAN |entries_by_board_id \(board_id=\?( AND hidden=\?)?\)/;
/** Subqueries with a limit or of blocks, lists of values, and tables that do not grow with the players. */
const SMALL = /^SCAN (block$|running|\(subquery|.*CONSTANT|move_codes|sundown_migrations)/;

/** Gives the database, and each query that has been run on it since. */
function recording(database) {
  const [nodes, queries] = [new WeakMap(), new Map()];
  const plugin = {
    transformQuery: ({ queryId, node }) => (nodes.set(queryId, node), node),
    async transformResult({ queryId, result }) {
      const { sql, parameters } = new SqliteQueryCompiler().compileQuery(nodes.get(queryId), queryId);
      queries.set(sql, parameters);
      return result;
    },
  };
  const recorded = (role) => (work) => database[role]((db) => work(db.withPlugin(plugin)));
  return { queries, read: recorded('read'), write: recorded('write') };
}

it('no request reads a whole board or a whole table', async () => {
  const body = trialOf(1);
  const data = temporaryFolder();
  const database = await openDatabase({ data });
  onTestFinished(database.close);
  const { queries, ...recorded } = recording(database);
  const server = await serveBoards(recorded);
  const { ask, join } = server;
  const [{ token, id }, bo] = [await join('Ann'), await join('Bo')];
  const { code } = await ask('createGroup', { token, body: { name: 'Posse' } });
  await ask('joinGroup', { token: bo.token, code });
  await ask('sendRun', { token, body });
  await server.score(bo, 2000);
  const entry = await server.score(bo, 1000);
  for (const query of [{}, { around: 'me' }, { above: 5000 }, { group: code }])
    await ask('getBoard', { token, board: TRIAL, query });
  for (const name of ['getMe', 'getMyData', 'getNews', 'getDailyTable', 'getEntry', 'createMoveCode', 'leaveGroup'])
    await ask(name, { token, code, entry });
  await ask('reportEntry', { token, entry, body: { reason: 'name' } });
  const track = TRACK_GAME.customTracks.labelOf(ring()).key;
  await ask('sendRun', { token: bo.token, body: trialOf(1, 'drifter', ring()) });
  await ask('publishTrack', { token: bo.token, track, body: { code: ring() } });
  for (const order of ['newest', 'played', 'mine']) await ask('getGallery', { token: bo.token, query: { order } });
  await ask('reportTrack', { token, track, body: { reason: 'copied' } });
  await ask('listBoards');
  await recorded.write(async (db) => {
    await rename(db, Number(bo.id), 'Bonnie');
    await dismiss(db, Number(entry));
    await remove(db, Number(entry));
    await ban(db, Number(id), true);
  });
  await ask('deleteMe', { token: bo.token });

  expect(queries.size).toBeGreaterThan(40);
  const planner = new Sqlite(fileOf({ data }));
  const planOf = (sql) => planner.prepare(`explain query plan ${sql}`).all(queries.get(sql));
  // These look for a board's first entry, and stop there: before a board is made or deleted, and to keep a track.
  const FIRST_ENTRY =
    /^(insert into|delete from) "boards"|^select "run_id" from "entries" where "board_id" in .* limit/;
  const asked = [...queries.keys()].filter((sql) => !FIRST_ENTRY.test(sql));
  const steps = asked.flatMap((sql) => planOf(sql).map(({ detail }) => ({ detail, sql })));
  planner.close();
  expect(steps.filter(({ detail }) => WALK.test(detail) && !SMALL.test(detail))).toEqual([]);
});
