import { expect, it } from 'vitest';
import { ALL_TIME } from './boards.ts';
import { addEntry, deletePlayer, removeEntry, setBanned } from './entries.ts';
import { openRanking } from './ranking.ts';
import { describeDatabases } from './testing/databases.ts';

const board = { key: 'rally/trial/red-canyon', edition: '1', wins: 'lowest' } as const;

describeDatabases('entries', ({ open }) => {
  it('ranks each player once, by their best', async () => {
    const { read, write } = await open();
    await write(async (db) => {
      await db
        .insertInto('players')
        .values(['Ann', 'Bo', 'Cy'].map((name) => ({ name, createdAt: 0 })))
        .execute();
      await db.insertInto('groups').values({ code: 'A', name: 'A', createdAt: 0 }).execute();
      await db
        .insertInto('members')
        .values([1, 2].map((playerId) => ({ groupId: 1, playerId, joinedAt: 0 })))
        .execute();
      for (const [playerId, score] of [
        [1, 50],
        [2, 60],
        [3, 50],
        [2, 40],
      ])
        await addEntry(db, { board, playerId, score, packed: 'run', sentAt: 1_800_000_000_000 });
    });
    const names = (groupId?: number) =>
      read(async (db) =>
        (await (await openRanking(db, { ...board, period: ALL_TIME, groupId })).around(1, 5)).map(({ name }) => name),
      );
    expect(await names()).toEqual(['Bo', 'Ann', 'Cy']);
    expect(await names(1)).toEqual(['Bo', 'Ann']);
    await write((db) => setBanned(db, 2, 1));
    await write((db) => removeEntry(db, 3));
    expect(await names()).toEqual(['Ann']);
    await write((db) => deletePlayer(db, 1));
    expect(await names()).toEqual([]);
  });
});
