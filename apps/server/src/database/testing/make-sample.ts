// `pnpm sample:database` keeps a database of today's version in each of its forms. A released sample is never made again.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailyRound, findGame, TRACK_GAME } from '@sundown/arcade/headless';
import { drivenRun, trialOf } from '@sundown/arcade/testing/runs';
import { ring } from '@sundown/arcade/testing/tracks';
import { clientOf } from '../../boards/testing/api.ts';
import { startServer } from '../../index.ts';
import { MIGRATIONS } from '../migrations/migrate.ts';
import { backUp, ban, move, onExisting, remove } from '../operator/index.ts';
import { program, startPostgres } from './postgres.ts';

const data = join(import.meta.dirname, '../samples', `v${MIGRATIONS.length}`);
const DATE = '2026-03-10';
let now = Date.parse(DATE) - 7 * 86_400_000;

/** Leaves rows in every table. Gives each player's token, and all that the server then told them of themselves. */
async function visit({ ask, join: newPlayer }) {
  const players = [];
  for (const name of ['Ann', 'Bø 🤠', 'سارة', 'Banned Bill', 'Gone']) players.push(await newPlayer(name));
  const [ann, bo, sara, bill, gone] = players.map(({ token }) => ({ token }));
  let hands = 0;
  const drive = async (player, kind) => (await ask('sendRun', { ...player, body: trialOf(++hands, kind) })).all.entry;

  await drive(ann, 'drifter');
  now = Date.parse(DATE);
  await drive(ann, 'novice');
  await drive(bo, 'novice');
  const reported = await drive(bo, 'drifter');
  const removed = await drive(sara, 'plain');
  for (const player of [bill, gone]) await drive(player, 'plain');

  const { code } = await ask('createGroup', { ...ann, body: { name: 'The Posse' } });
  for (const player of [bo, sara]) await ask('joinGroup', { ...player, code });
  const { options, seed } = dailyRound(findGame('rally'), DATE);
  await ask('sendDailyTry', { ...sara, date: DATE, body: drivenRun(options, { seed }) });
  await ask('reportEntry', { ...ann, entry: reported, body: { reason: 'cheating' } });
  const track = TRACK_GAME.customTracks!.labelOf(ring())!.key;
  await ask('sendRun', { ...bo, body: trialOf(1, 'drifter', ring()) });
  await ask('publishTrack', { ...bo, track, body: { code: ring({ name: 'Bø’s ring' }) } });
  await ask('reportTrack', { ...sara, track, body: { reason: 'copied' } });
  await ask('markNewsSeen', { ...ann, body: { until: now } });
  await ask('createMoveCode', bo);
  await ask('deleteMe', gone);
  await onExisting({ data }, 'write', (db) => remove(db, Number(removed)).then(() => ban(db, 4, true)));
  return Promise.all(
    [ann, bo, sara, bill].map(async (player) => ({ ...player, held: await ask('getMyData', player) })),
  );
}

rmSync(data, { recursive: true, force: true });
mkdirSync(data, { recursive: true });
const server = await startServer(import.meta.dirname, { data, port: 0 }, { boards: { now: () => now } });
const players = await visit(clientOf(server.url)).finally(() => server.stop(0));
writeFileSync(join(data, 'players.json'), JSON.stringify(players));

const postgres = await startPostgres();
try {
  const database = await postgres.createDatabase();
  await move({ data, database });
  await backUp({ database }, join(data, 'backup.db'));
  const dump = execFileSync(program('pg_dump'), ['--inserts', '--no-owner', database], { encoding: 'utf8' });
  // Without comments, and without the commands that only psql knows.
  writeFileSync(join(data, 'postgres.sql'), dump.replace(/^(--.*|\\.*)?\n/gm, ''));
} finally {
  await postgres.remove();
}
