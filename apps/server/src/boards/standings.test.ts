import { BOARD_LIMITS } from '@sundown/arcade/headless';
import { expect, it } from 'vitest';
import { describeDatabases } from '../database/testing/databases.ts';
import { DAY, linesOf, serveBoards, TRIAL } from './testing/boards.ts';

const ranksOf = ({ entries }) => entries.map(({ rank }) => rank);

describeDatabases('standings', ({ open }) => {
  /** Nine players with the times 10 to 90, entered from the slowest. */
  async function withNine() {
    const api = await serveBoards(await open());
    const byRank = {};
    for (let rank = 9; rank >= 1; rank--) await api.score((byRank[rank] = await api.join(`P${rank}`)), 10 * rank);
    return { api, byRank, page: (query, { token } = {}) => api.ask('getBoard', { board: TRIAL, query, token }) };
  }

  async function groupOf(api, founder, ...others) {
    const { code } = await api.ask('createGroup', { ...founder, body: { name: 'Posse' } });
    for (const other of others) await api.ask('joinGroup', { ...other, code });
    return code;
  }

  it('come in pages: from the top, around a player and above a score', async () => {
    const { api, byRank, page } = await withNine();
    const top = await page({ limit: 4 }, byRank[7]);
    expect(top).toMatchObject({ total: 9, previous: null, mine: { rank: 7, score: 70 } });
    expect(linesOf(top)).toEqual(['1 P1 10', '2 P2 20', '3 P3 30', '4 P4 40']);
    const second = await page({ limit: 4, page: top.next });
    const last = await page({ limit: 4, page: second.next });
    expect([ranksOf(second), ranksOf(last), last.next]).toEqual([[5, 6, 7, 8], [9], null]);
    expect(await page({ limit: 4, page: last.previous })).toEqual(second);

    const around = (player) => page({ limit: 3, around: 'me' }, player).then(ranksOf);
    const players = [byRank[5], byRank[1], byRank[9], await api.join('New')];
    expect((await Promise.all(players.map(around))).map(String)).toEqual(['4,5,6', '1,2,3', '7,8,9', '1,2,3']);
    expect(
      ranksOf(await page({ limit: 3, page: (await page({ limit: 3, around: 'me' }, byRank[3])).previous })),
    ).toEqual([1]);

    const above = (score) => page({ limit: 2, above: score }).then(ranksOf);
    expect(await Promise.all([50, 51, 11, 10].map(above))).toEqual([[3, 4], [4, 5], [1], []]);
    expect(await api.refusal('getBoard', { board: TRIAL, query: { above: 1, around: 'me' } })).toBe('400 malformed');
    expect(await api.refusal('getBoard', { board: 'rally/trial/moon' })).toBe('404 notFound');
    expect((await api.ask('getBoard', { board: encodeURIComponent(TRIAL) })).total).toBe(9);
  });

  it('put the highest first where that wins, and begin anew each Monday in UTC', async () => {
    const api = await serveBoards(await open());
    const [annie, bill] = [await api.join('Annie'), await api.join('Bill')];
    const board = 'quick-draw/classic';
    const page = (period) => api.ask('getBoard', { board, query: { period } });
    const monday = Date.parse('2026-03-16');
    api.clock.now = monday - 2500;
    await api.score(annie, 500, { board });
    await api.score(bill, 700, { board });
    expect(await page('week')).toMatchObject({ total: 2, week: { monday: '2026-03-09', endsAt: monday } });
    await api.score(annie, 100, { board });
    expect(linesOf(await page('week'))).toEqual(['1 Annie 100']);
    expect(linesOf(await page('all'))).toEqual(['1 Bill 700', '2 Annie 500']);
  });

  it('of a group rank its members among themselves, until the last has left', async () => {
    const { api, byRank, page } = await withNine();
    const code = await groupOf(api, byRank[8], byRank[3], byRank[3]);
    const view = await page({ group: code.toLowerCase() }, byRank[8]);
    expect([linesOf(view), view.total, view.mine.rank]).toEqual([['1 P3 30', '2 P8 80'], 2, 2]);
    expect((await api.ask('getMe', byRank[3])).groups).toEqual([{ code, name: 'Posse', size: 2 }]);
    for (const rank of [8, 8]) await api.ask('leaveGroup', { ...byRank[rank], code });
    expect(await api.ask('getGroup', { code })).toEqual({ code, name: 'Posse', size: 1, members: null });
    for (const rank of [3, 3]) await api.ask('leaveGroup', { ...byRank[rank], code });
    expect(await api.refusal('joinGroup', { ...byRank[3], code })).toBe('404 unknownCode');
  });

  it.runIf(process.env.FULL)('give one of five the last place in a group, and nobody a group too many', async () => {
    const { api, byRank } = await withNine();
    const code = await groupOf(api, byRank[9]);
    await api.database.write(async (db) => {
      const { id: groupId } = await db.selectFrom('groups').select('id').executeTakeFirstOrThrow();
      const crowd = Array(BOARD_LIMITS.members - 2).fill({ name: 'Kid', createdAt: 0 });
      const ids = await db.insertInto('players').values(crowd).returning('id').execute();
      await db
        .insertInto('members')
        .values(ids.map(({ id }) => ({ groupId, playerId: id, joinedAt: 0 })))
        .execute();
    });
    const tries = await Promise.all([1, 2, 3, 4, 5].map((rank) => api.attempt('joinGroup', { ...byRank[rank], code })));
    expect(tries.flatMap(({ body }) => (body.message ? body.code : []))).toEqual(Array(4).fill('groupFull'));

    for (let count = 1; count < BOARD_LIMITS.groupsEach; count++) await groupOf(api, byRank[9]);
    expect(await api.refusal('createGroup', { ...byRank[9], body: { name: 'More' } })).toBe('409 tooManyGroups');
    expect((await api.dump()).groups).toHaveLength(BOARD_LIMITS.groupsEach);
  });

  it('make news of a group mate who has beaten a player, until that is seen or answered', async () => {
    const { api, byRank } = await withNine();
    const [me, mate, stranger] = [byRank[1], byRank[5], byRank[6]];
    const code = await groupOf(api, me, mate);
    await groupOf(api, me, mate);
    const news = () => api.ask('getNews', me);
    await api.score(stranger, 1);
    await api.score(mate, 10);
    expect((await news()).beaten).toEqual([]);

    const id = await api.score(mate, 9);
    const { beaten, until } = await news();
    expect(beaten).toMatchObject([{ id, name: 'P5', board: TRIAL, score: 9, myScore: 10, group: { code } }]);
    // This comes while the last is on the screen.
    await api.score(mate, 8);
    await api.ask('markNewsSeen', { ...me, body: { until } });
    expect((await news()).beaten).toMatchObject([{ score: 8 }]);
    await api.ask('markNewsSeen', { ...me, body: { until: api.clock.now + DAY } });
    expect((await news()).beaten).toEqual([]);
    await api.score(mate, 7);
    expect((await news()).beaten).toMatchObject([{ score: 7 }]);
    await api.score(me, 6);
    expect((await news()).beaten).toEqual([]);
  });

  it('of the daily table give a point for a try, and one for each member whom it beat', async () => {
    const { api, byRank } = await withNine();
    const code = await groupOf(api, byRank[4], byRank[3], byRank[2], byRank[1]);
    const tries = [
      [1, '2026-03-09', 'rally', 80],
      [2, '2026-03-09', 'rally', 90],
      [3, '2026-03-09', 'rally', 90],
      [2, '2026-03-15', 'pairs', 500],
      [3, '2026-03-15', 'pairs', 400],
      // Of a stranger, and of the next week.
      [5, '2026-03-09', 'rally', 70],
      [4, '2026-03-16', 'rally', 70],
    ].map(([rank, day, game, score]) => ({ playerId: Number(byRank[rank].id), day, game, score, sentAt: 0 }));
    await api.database.write((db) => db.insertInto('firstTries').values(tries).execute());
    const { dates, rows } = await api.ask('getDailyTable', { ...byRank[4], code });
    expect([dates[0], dates[6]]).toEqual(['2026-03-09', '2026-03-15']);
    const lines = rows.map(
      (row) => `${row.rank} ${row.name} ${row.points} [${row.tries.map(({ place }) => place).join()}]`,
    );
    expect(lines).toEqual(['1 P2 3 [2,1]', '1 P1 3 [1]', '3 P3 2 [2,2]', '4 P4 0 []']);
  });
});
