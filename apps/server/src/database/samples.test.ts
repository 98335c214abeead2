// What each release wrote opens whole. `testing/make-sample.ts` tells the story that the samples hold.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge, unpackRun } from '@sundown/arcade/headless';
import { describe, expect, it } from 'vitest';
import { clientOf } from '../boards/testing/api.ts';
import { serve } from '../testing/server.ts';
import { transact } from './database.ts';
import { untouchedDialect } from './drivers/sqlite.ts';
import { MIGRATIONS } from './migrations/migrate.ts';
import { restore } from './operator/backups.ts';
import { describeDatabases } from './testing/databases.ts';
import { runOn } from './testing/postgres.ts';
import { allRows } from './testing/rows.ts';

const SAMPLES = join(import.meta.dirname, 'samples');
const VERSIONS = readdirSync(SAMPLES);

it('there is a sample of today’s version', () => {
  expect(VERSIONS).toContain(`v${MIGRATIONS.length}`);
});

describe.each(VERSIONS)('the sample %s', (version) => {
  const fileOf = (name) => join(SAMPLES, version, name);
  const players = JSON.parse(readFileSync(fileOf('players.json'), 'utf8'));

  describeDatabases('opens whole', ({ engine, newLocation, open }) => {
    const asItWasLeft = {
      sqlite: ({ data }) => copyFileSync(fileOf('arcade.db'), join(data, 'arcade.db')),
      postgres: ({ database }) => runOn(database, readFileSync(fileOf('postgres.sql'), 'utf8')),
    };

    it.each([
      ['as it was left', asItWasLeft[engine]],
      ['from its backup', (location) => restore(location, fileOf('backup.db'))],
    ])('%s', async (_, putBack) => {
      const location = await newLocation();
      await putBack(location);
      const { ask, join: newPlayer } = clientOf((await serve(location)).url);

      const { sundown_migrations: _applied, ...written } = await transact(
        untouchedDialect(fileOf('arcade.db'), 0),
        allRows,
      );
      const found = await (await open(location)).read(allRows);
      for (const [table, rows] of Object.entries(written)) {
        expect(rows, table).not.toEqual([]);
        expect(
          found[table].map((row) => JSON.parse(row)),
          table,
        ).toMatchObject(rows.map((row) => JSON.parse(row)));
      }

      for (const { token, held } of players) expect(await ask('getMyData', { token })).toMatchObject(held);
      const { board, edition } = players[0].held.entries[0];
      const { entries } = await ask('getBoard', { board, query: { edition } });
      expect(entries.map(({ name }) => name).sort()).toEqual(['Ann', 'Bø 🤠']);
      for (const { id, score } of entries) {
        const { packed } = await ask('getEntryRun', { entry: id });
        expect(await judge(unpackRun(packed))).toMatchObject({ status: 'confirmed', score });
      }
      // The fifth was deleted.
      expect((await newPlayer('Kid')).id).toBe('6');
    });
  });
});
