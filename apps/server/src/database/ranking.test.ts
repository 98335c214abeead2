import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { blockLimit } from './blocks.ts';
import { listEditions } from './boards.ts';
import { addEntry, deletePlayer, removeEntry, setBanned } from './entries.ts';
import { findEntry, openRanking } from './ranking.ts';
import { describeDatabases } from './testing/databases.ts';
import { addPlayer, addReport, addTrial, allRows, MONDAY, standings, TRIAL } from './testing/rows.ts';

const WEEK = 7 * 86_400_000;
const WEEKS = ['2026-03-09', '2026-03-16'];
const PLAYERS = 24;

const index = (count) => fc.nat(count - 1);
const player = index(PLAYERS);
const changes = fc.array(
  fc.oneof(
    // Few scores, so that ties lie across the ends of blocks.
    { weight: 12, arbitrary: fc.record({ kind: fc.constant('send'), player, week: index(2), score: index(6) }) },
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('remove'), run: fc.nat() }) },
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('ban'), player, isBanned: fc.boolean() }) },
    { weight: 1, arbitrary: fc.record({ kind: fc.constant('delete'), player }) },
  ),
  { maxLength: 120, size: 'max' },
);

/** The rules, with a list and a sort. It keeps each player's best run of each week. */
function createModel(wins) {
  const banned = new Set();
  let runs = [];
  const compare = (a, b) => (wins === 'lowest' ? a.score - b.score : b.score - a.score) || a.runId - b.runId;
  const bestOfEach = (list, keyOf) =>
    list.toSorted(compare).filter((run, at, all) => all.findIndex((other) => keyOf(other) === keyOf(run)) === at);
  return {
    banned,
    runs: () => runs,
    add: (run) => (runs = bestOfEach([...runs, run], ({ playerId, period }) => `${playerId} ${period}`)),
    drop: (isGone) => (runs = runs.filter((run) => !isGone(run))),
    ranked: (period, members) =>
      bestOfEach(
        runs.filter((run) => period === 'all' || run.period === period),
        ({ playerId }) => playerId,
      )
        .filter(({ playerId }) => !banned.has(playerId) && (members?.includes(playerId) ?? true))
        .map(({ runId, playerId, score }, at) => ({ rank: at + 1, runId, playerId, score })),
  };
}

async function apply(db, model, board, ids, change) {
  const playerId = ids[change.player];
  if (change.kind === 'send') {
    const { score, week } = change;
    const { runId } = await addEntry(db, { board, playerId, score, packed: 'run', sentAt: MONDAY + week * WEEK });
    model.add({ runId, playerId, score, period: WEEKS[week] });
  } else if (change.kind === 'remove') {
    const run = model.runs()[change.run % model.runs().length];
    expect(await removeEntry(db, run?.runId ?? 0)).toBe(run !== undefined);
    model.drop((other) => other === run);
  } else if (change.kind === 'ban') {
    await setBanned(db, playerId, change.isBanned ? MONDAY : null);
    model.banned[change.isBanned ? 'add' : 'delete'](playerId);
  } else {
    await deletePlayer(db, playerId);
    model.drop((run) => run.playerId === playerId);
    ids[change.player] = await addPlayer(db, 'Newcomer');
  }
}

async function expectRanking(db, view, expected, ids) {
  const ranking = await openRanking(db, view);
  expect(await ranking.size()).toBe(expected.length);
  for (let offset = 0; offset <= expected.length; offset++)
    expect(await ranking.page(offset, 3)).toMatchObject(expected.slice(offset, offset + 3));
  for (const id of ids) {
    const own = expected.find(({ playerId }) => playerId === id);
    expect(await ranking.entryOf(id)).toEqual(own && expect.objectContaining(own));
  }
  for (let score = -1; score <= 6; score++) {
    const better = expected.filter((entry) => (view.wins === 'lowest' ? entry.score < score : entry.score > score));
    expect(await ranking.above(score, 2)).toMatchObject(better.slice(-2));
  }
}

describeDatabases('a board', ({ open }) => {
  async function withPlayers(...names) {
    const database = await open();
    for (const name of names) await database.write((db) => addPlayer(db, name));
    return database;
  }

  it('ranks as a plain sort does, whatever is sent, removed, banned and deleted', async () => {
    const { size } = blockLimit;
    blockLimit.size = 5;
    onTestFinished(() => void (blockLimit.size = size));
    const { write } = await open();
    let edition = 0;
    let mostBlocks = 0;
    const property = fc.asyncProperty(fc.constantFrom('lowest', 'highest'), changes, (wins, list) =>
      write(async (db) => {
        const board = { key: 'board', edition: `${++edition}`, wins };
        const [model, ids] = [createModel(wins), []];
        while (ids.length < PLAYERS) ids.push(await addPlayer(db, 'Kid'));
        for (const change of list) await apply(db, model, board, ids, change);

        const group = db.insertInto('groups').values({ code: board.edition, name: 'Posse', createdAt: 0 });
        const { id: groupId } = await group.returning('id').executeTakeFirst();
        const members = ids.filter((_, at) => at % 3 === 0);
        await db
          .insertInto('members')
          .values(members.map((playerId) => ({ groupId, playerId, joinedAt: 0 })))
          .execute();
        for (const period of ['all', ...WEEKS]) {
          await expectRanking(db, { ...board, period }, model.ranked(period), ids);
          await expectRanking(db, { ...board, period, groupId }, model.ranked(period, members), ids);
        }
        const blocks = await db.selectFrom('blocks').select(['boardId', 'size']).execute();
        expect(blocks.filter((block) => block.size > blockLimit.size)).toEqual([]);
        mostBlocks = Math.max(mostBlocks, blocks.filter(({ boardId }) => boardId === blocks.at(-1).boardId).length);
      }),
    );
    await fc.assert(property, { seed: 1873, numRuns: process.env.FULL ? 100 : 4, unbiased: true });
    expect(mostBlocks).toBeGreaterThan(2);
  });

  it('gives a tie to the first, and keeps the date of a time that is only equalled', async () => {
    const { read, write } = await withPlayers('Ann', 'Bo');
    await write((db) => addTrial(db, 2, 50));
    await write((db) => addTrial(db, 1, 50));
    await write((db) => addTrial(db, 2, 50, { sentAt: MONDAY + 1 }));
    expect(await read(standings)).toEqual(['Bo 50', 'Ann 50']);
    expect(await read((db) => findEntry(db, 1))).toMatchObject({ name: 'Bo', sentAt: MONDAY });
  });

  it('starts a week on Monday at 00:00 UTC, and ranks each edition apart', async () => {
    const { read, write } = await withPlayers('Ann');
    await write((db) => addTrial(db, 1, 50, { sentAt: MONDAY + WEEK - 1 }));
    await write((db) => addTrial(db, 1, 60, { sentAt: MONDAY + WEEK }));
    await write((db) => addTrial(db, 1, 40, { board: { ...TRIAL, edition: '2' } }));
    const all = await read((db) => Promise.all(['all', ...WEEKS].map((period) => standings(db, period))));
    expect(all).toEqual([['Ann 50'], ['Ann 50'], ['Ann 60']]);
    expect((await read((db) => listEditions(db, [TRIAL.key]))).map(({ edition }) => edition)).toEqual(['2', '1']);
  });

  it('leaves a drive with its first sender, also once it is bettered or removed', async () => {
    const { read, write } = await withPlayers('Ann', 'Bo');
    const send = (playerId, score) => write((db) => addTrial(db, playerId, score, { fingerprint: `path ${score}` }));
    await send(1, 50);
    await send(1, 40);
    await write((db) => removeEntry(db, 2));
    for (const score of [50, 40])
      for (const playerId of [1, 2]) expect(await send(playerId, score)).toMatchObject({ isNew: false, ownerId: 1 });
    expect(await read(standings)).toEqual([]);
  });

  it('keeps a run only while an entry or a report needs it', async () => {
    const { read, write } = await withPlayers('Ann', 'Bo');
    await write(async (db) => {
      await addTrial(db, 1, 70, { fingerprint: 'path' });
      await addTrial(db, 1, 60);
      await addReport(db, 2, 2, 'cheating');
      for (const score of [50, 40, 45]) await addTrial(db, 1, score);
    });
    const kept = await read((db) => db.selectFrom('runs').select('packed').orderBy('id').execute());
    expect(kept.map(({ packed }) => packed)).toEqual([null, 'run of 60', 'run of 40']);
  });

  it('holds nothing of a deleted player, and gives their number to nobody', async () => {
    const { read, write } = await withPlayers('Ann');
    await write((db) => addTrial(db, 1, 50));
    const before = await read(allRows);
    await write(async (db) => {
      await addTrial(db, await addPlayer(db, 'Bo'), 40, { fingerprint: 'path' });
      await addReport(db, 1, 2, 'name');
      await addReport(db, 2, 1, 'name');
      await db.insertInto('groups').values({ code: 'A', name: 'Posse', createdAt: 0 }).execute();
      await db.insertInto('members').values({ groupId: 1, playerId: 2, joinedAt: 0 }).execute();
      await deletePlayer(db, 2);
    });
    expect(await read(allRows)).toEqual(before);
    expect(await write((db) => addPlayer(db, 'Cy'))).toBe(3);
  });
});
