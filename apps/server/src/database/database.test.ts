import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../testing/server.ts';
import { findVersion, openDatabase } from './database.ts';
import { DatabaseUnavailable, NewerDatabase } from './errors.ts';
import { MIGRATIONS } from './migrations/migrate.ts';
import { describeDatabases, temporaryFolder } from './testing/databases.ts';
import { runOn } from './testing/postgres.ts';
import { addMigration, addMottos, addPlayer, allRows, bytesIn, markNewer } from './testing/rows.ts';

const names = async (db) =>
  (await db.selectFrom('players').select('name').orderBy('id').execute()).map(({ name }) => name);

it('has a numbered file for each migration, in order', async () => {
  const files = readdirSync(new URL('migrations', import.meta.url)).filter((file) => /^\d/.test(file));
  expect(files).toHaveLength(MIGRATIONS.length);
  for (const file of files)
    expect(Object.values(await import(/* @vite-ignore */ `./migrations/${file}`))).toEqual([
      MIGRATIONS[parseInt(file) - 1],
    ]);
});

describeDatabases('a database', ({ engine, newLocation, open }) => {
  it('is migrated once when several open it at once, and they take turns to write', async () => {
    const location = await newLocation();
    const all = await Promise.all([open(location), open(location), open(location)]);
    const applied = await all[0].read((db) =>
      db.selectFrom('sundownMigrations').selectAll().orderBy('number').execute(),
    );
    expect(applied).toEqual(MIGRATIONS.map((_, at) => ({ number: at + 1 })));
    const addNext = async (db) => addPlayer(db, `${(await names(db)).length}`);
    await Promise.all([...all, ...all].map(({ write }) => write(addNext)));
    expect(await all[1].read(names)).toEqual(['0', '1', '2', '3', '4', '5']);
  });

  it('undoes a write that throws, and gives a read one moment and no way to write', async () => {
    const { read, write } = await open();
    const failing = write((db) => addPlayer(db, 'Ann').then(() => Promise.reject(new Error('No'))));
    await expect(failing).rejects.toThrow('No');
    await read(async (db) => {
      expect(await names(db)).toEqual([]);
      await write((other) => addPlayer(other, 'Bo'));
      expect(await names(db)).toEqual([]);
    });
    await expect(read((db) => addPlayer(db, 'Cy'))).rejects.toThrow(/read-?only/);
    expect(await read(names)).toEqual(['Bo']);
  });

  it('gives up on a lock that is held too long, and works again', async () => {
    const location = await newLocation();
    const holder = await open(location);
    const hasty = await openDatabase(location, 500);
    onTestFinished(hasty.close);
    await holder.write(() => expect(hasty.write((db) => addPlayer(db, 'Ann'))).rejects.toThrow(DatabaseUnavailable));
    await hasty.write((db) => addPlayer(db, 'Bo'));
    expect(await holder.read(names)).toEqual(['Bo']);
  });

  it('takes all of its new migrations or none, and keeps its rows', async () => {
    const location = await newLocation();
    const old = await open(location);
    await old.write((db) => addPlayer(db, 'Ann'));
    const before = await old.read(allRows);
    let isBroken = true;
    addMigration(addMottos);
    addMigration(async () => isBroken && Promise.reject(new Error('It broke')));
    await expect(open(location)).rejects.toThrow(/can't be used: It broke/);
    expect(await old.read(allRows)).toEqual(before);
    isBroken = false;
    const { read } = await open(location);
    expect(await read((db) => db.selectFrom('players').selectAll().execute())).toMatchObject([
      { name: 'Ann', motto: null },
    ]);
    expect(await findVersion(location)).toBe(MIGRATIONS.length);
  });

  it('of a newer release is refused, also by a server that was there first', async () => {
    const location = await newLocation();
    const { read, write } = await open(location);
    await write(markNewer);
    const before = await read(allRows);
    await expect(write((db) => addPlayer(db, 'Ann'))).rejects.toThrow(NewerDatabase);
    await expect(serve(location)).rejects.toThrow('is from a newer release');
    expect(await read(allRows)).toEqual(before);
  });

  it.runIf(engine === 'postgres')('says what is in its way, and no password', async () => {
    const location = await newLocation();
    await runOn(location.database, 'create table runs ()');
    await expect(open(location)).rejects.toThrow(/^The database at postgres:\/\/127[^@]+"runs" already exists\.$/);
    await expect(open({ database: `${location.database}_no` })).rejects.toThrow(/^[^@]+does not exist\.$/);
    await runOn(location.database, "create database latin encoding 'LATIN1' template template0");
    await expect(open({ database: new URL('latin', location.database).href })).rejects.toThrow('must be UTF8');
  });

  it.runIf(engine === 'postgres')('may share its server’s database with another, each in a schema', async () => {
    const location = await newLocation();
    const first = await open(location);
    await first.write((db) => addPlayer(db, 'Ann'));
    await runOn(location.database, 'create schema second');
    const second = await open({ database: `${location.database}?options=-csearch_path%3Dsecond` });
    expect(await second.read(names)).toEqual([]);
  });
});

describe('a data folder', () => {
  it('of a newer release is not touched: closed, after a crash, or copied without its index', async () => {
    const [closed, crashed, copied] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
    const database = await openDatabase({ data: closed });
    await database.write(markNewer);
    for (const folder of [crashed, copied]) cpSync(closed, folder, { recursive: true });
    rmSync(join(copied, 'arcade.db-shm'));
    await database.close();
    expect([closed, crashed, copied].map((folder) => readdirSync(folder).length)).toEqual([1, 3, 2]);
    for (const data of [closed, crashed, copied]) {
      const before = bytesIn(data);
      await expect(serve({ data })).rejects.toThrow('is from a newer release');
      expect(bytesIn(data)).toEqual(before);
    }
  });

  it('with some other file in it is refused, and not touched', async () => {
    const data = temporaryFolder();
    writeFileSync(join(data, 'arcade.db'), 'Dear diary. '.repeat(100));
    const before = bytesIn(data);
    await expect(serve({ data })).rejects.toThrow('file is not a database');
    await expect(serve({ data: join(data, 'arcade.db', 'below') })).rejects.toThrow('is not a folder');
    expect(bytesIn(data)).toEqual(before);
  });
});
