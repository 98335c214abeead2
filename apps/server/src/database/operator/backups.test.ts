import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findVersion, openDatabase } from '../database.ts';
import { deletePlayer } from '../entries.ts';
import { DatabaseError } from '../errors.ts';
import { describeDatabases, temporaryFolder } from '../testing/databases.ts';
import { addMigration, addMottos, addPlayer, addTrial, allRows, bytesIn, standings } from '../testing/rows.ts';
import { backUp, move, restore } from './backups.ts';
import { batch } from './copy.ts';

const newFile = () => join(temporaryFolder(), 'backup.db');

/** The third player has gone again. */
async function addThree(db) {
  for (const [at, name] of ['Ann', 'Bo', 'Cy'].entries()) await addTrial(db, await addPlayer(db, name), 50 - at);
  await deletePlayer(db, 3);
}

describeDatabases('a backup', ({ engine, newLocation, open }) => {
  async function backedUp() {
    const [location, file] = [await newLocation(), newFile()];
    const database = await open(location);
    await database.write(addThree);
    expect(await backUp(location, file)).toEqual({ players: 2, runs: 2, groups: 0 });
    return { location, file, ...database };
  }

  it('is one private file, which gives back every row, and no number a second time', async () => {
    const { file, read } = await backedUp();
    const before = bytesIn(dirname(file));
    expect(Object.keys(before)).toEqual(['backup.db']);
    expect(statSync(file).mode & 0o077).toBe(0);
    const location = await newLocation();
    await restore(location, file);
    const restored = await open(location);
    expect(await restored.read(allRows)).toEqual(await read(allRows));
    const next = await restored.write(async (db) => addTrial(db, await addPlayer(db, 'Di'), 60));
    expect(next).toMatchObject({ ownerId: 4, runId: 4 });
    expect(bytesIn(dirname(file))).toEqual(before);
  });

  it('is of one moment, while entries arrive', async () => {
    const { size } = batch;
    batch.size = 3;
    onTestFinished(() => void (batch.size = size));
    const { location, write } = await backedUp();
    const file = newFile();
    let counts;
    const copying = backUp(location, file).then((made) => (counts = made));
    for (let score = 60; !counts; score++) await write(async (db) => addTrial(db, await addPlayer(db, 'Kid'), score));
    await copying;
    expect(counts.players).toBeGreaterThan(2);
    const data = temporaryFolder();
    await restore({ data }, file);
    const { players, runs, entries, blocks } = await (await open({ data })).read(allRows);
    const sizes = blocks.map((block) => JSON.parse(block).size);
    expect([players.length, runs.length, entries.length / 2, ...sizes]).toEqual(Array(5).fill(counts.players));
  });

  it('replaces players only when told to, under a server that goes on', async () => {
    const { location, file, read, write } = await backedUp();
    await write(async (db) => addTrial(db, await addPlayer(db, 'Di'), 40));
    await expect(restore(location, file)).rejects.toThrow('Add --replace');
    expect(await read(standings)).toEqual(['Di 40', 'Bo 49', 'Ann 50']);
    await restore(location, file, { replace: true });
    expect(await read(standings)).toEqual(['Bo 49', 'Ann 50']);
    expect(await write((db) => addPlayer(db, 'Ed'))).toBe(5);
  });

  it('that is cut short, damaged or something else replaces nothing', async () => {
    const { location, file, read } = await backedUp();
    const [whole, before] = [readFileSync(file), await read(allRows)];
    const half = whole.length / 2;
    const faulty = ['', 'Dear diary. '.repeat(100), whole.subarray(0, half), Buffer.from(whole).fill(7, half)];
    for (const bytes of faulty) {
      writeFileSync(file, bytes);
      const error = await restore(location, file, { replace: true }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(DatabaseError);
      expect(error.message).toContain(file);
    }
    expect(await read(allRows)).toEqual(before);
  });

  it('by a later release migrates nothing, and is migrated as it is restored', async () => {
    const { location } = await backedUp();
    const [version, file, target] = [await findVersion(location), newFile(), await newLocation()];
    addMigration(addMottos);
    await backUp(location, file);
    expect(await findVersion(location)).toBe(version);
    await restore(target, file);
    const mottos = await (await open(target)).read((db) => db.selectFrom('players').select('motto').execute());
    expect(mottos).toEqual([{ motto: null }, { motto: null }]);
  });

  it.runIf(engine === 'postgres')('is not needed to move, which waits for the server to stop', async () => {
    const [data, { database }] = [temporaryFolder(), await newLocation()];
    const server = await openDatabase({ data });
    await server.write(addThree);
    const before = await server.read(allRows);
    await expect(move({ data, database })).rejects.toThrow('Stop the server first');
    await server.close();
    await move({ data, database });
    await expect(move({ data, database })).rejects.toThrow('has players already');
    expect(readdirSync(data)).toEqual(['arcade.db']);
    for (const location of [{ data }, { database }]) expect(await (await open(location)).read(allRows)).toEqual(before);
  });
});
