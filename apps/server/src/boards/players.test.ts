import { BOARD_ROUTES } from '@sundown/arcade/headless';
import { expect, it } from 'vitest';
import { setBanned } from '../database/entries.ts';
import { describeDatabases } from '../database/testing/databases.ts';
import { linesOf, MINUTE, serveBoards, TRIAL } from './testing/boards.ts';

describeDatabases('a player', ({ open }) => {
  it('moves by a code that works once and for ten minutes, and no secret is stored', async () => {
    const api = await serveBoards(await open());
    const { id, token } = await api.join('Annie');
    const newCode = async () => (await api.ask('createMoveCode', { token })).code;
    const move = (code) => ({ body: { code } });

    const [voided, late] = [await newCode(), await newCode()];
    expect(await api.refusal('movePlayer', move(voided))).toBe('404 unknownCode');
    api.clock.now += 10 * MINUTE;
    expect(await api.refusal('movePlayer', move(late))).toBe('404 unknownCode');

    const code = await newCode();
    expect(JSON.stringify(await api.dump())).not.toMatch(new RegExp(`${token}|${code}`));
    const typed = code.toLowerCase().replace(/^.{5}/, '$& - ');
    const tries = await Promise.all([typed, typed].map((text) => api.attempt('movePlayer', move(text))));
    expect(new Set(tries.map(({ status }) => status))).toEqual(new Set([200, 404]));
    const moved = tries.find(({ status }) => status === 200).body;
    // That answer might have been lost.
    expect(await api.ask('getMe', { token })).toMatchObject({ id });
    expect(await api.ask('getMe', moved)).toMatchObject({ id, name: 'Annie' });
    expect(await api.refusal('getMe', { token })).toBe('401 unknownPlayer');
  });

  it('takes back a move whose new token was never used, by asking for another code', async () => {
    const api = await serveBoards(await open());
    const annie = await api.join('Annie');
    const lost = await api.ask('movePlayer', { body: await api.ask('createMoveCode', annie) });
    await api.ask('createMoveCode', annie);
    expect(await api.refusal('getMe', lost)).toBe('401 unknownPlayer');
  });

  it('downloads all that is held, and deletes it', async () => {
    const api = await serveBoards(await open());
    const bill = await api.join('Bill');
    const entry = await api.score(bill, 95);
    const before = await api.dump();
    const annie = await api.join('Annie');
    const { token } = annie;
    const own = await api.score(annie, 90);
    const { code } = await api.ask('createGroup', { token, body: { name: 'Posse' } });
    await api.ask('reportEntry', { token, entry, body: { reason: 'name' } });
    await api.ask('reportEntry', { token, entry, body: { reason: 'cheating' } });
    await api.ask('reportEntry', { token: bill.token, entry: own, body: { reason: 'copied' } });
    await api.ask('reportEntry', { token, entry: own, body: { reason: 'name' } });
    await api.ask('createMoveCode', annie);

    expect(await api.ask('getMyData', annie)).toMatchObject({
      name: 'Annie',
      groups: [{ code, name: 'Posse' }],
      entries: ['all', '2026-03-09'].map((period) => ({ id: own, board: TRIAL, period, score: 90 })),
      runs: [{ id: own, packed: 'run-90' }],
      reports: [{ entry, reason: 'cheating' }],
    });
    await api.ask('deleteMe', annie);
    expect({ ...(await api.dump()), blocks: [] }).toEqual({ ...before, blocks: [] });
    expect(linesOf(await api.ask('getBoard', { board: TRIAL }))).toEqual(['1 Bill 95']);
    expect(await api.refusal('getEntryRun', { entry: own })).toBe('404 notFound');
    expect(await api.refusal('getMe', annie)).toBe('401 unknownPlayer');
  });

  it('who is banned is shown to nobody, and can still see, download and delete what is theirs', async () => {
    const api = await serveBoards(await open());
    const [annie, bill] = [await api.join('Annie'), await api.join('Bill')];
    const body = { name: 'Posse', reason: 'name' };
    const { code } = await api.ask('createGroup', { ...annie, body });
    await api.ask('joinGroup', { ...bill, code });
    const [entry, hidden] = [await api.score(annie, 95), await api.score(bill, 90)];
    await api.database.write((db) => setBanned(db, Number(bill.id), 1));

    expect(await api.ask('getGroup', { ...annie, code })).toMatchObject({ size: 1, members: [{ name: 'Annie' }] });
    expect((await api.ask('getNews', annie)).beaten).toEqual([]);
    expect(await api.refusal('getEntry', { entry: hidden })).toBe('404 notFound');
    for (const name of ['renameMe', 'createGroup', 'joinGroup', 'reportEntry', 'getDailyTable']) {
      const parts = { ...bill, code, entry, body: BOARD_ROUTES[name].body && body };
      expect(await api.refusal(name, parts)).toBe('403 banned');
    }
    await expect(api.boards.rank('quick-draw/classic', bill.token)).rejects.toMatchObject({ code: 'banned' });
    expect(await api.ask('getMe', bill)).toMatchObject({ isBanned: true });
    expect((await api.ask('getMyData', bill)).entries).toHaveLength(2);
    await api.ask('deleteMe', bill);
  });

  it('changes nothing if the ban comes while the request is on its way', async () => {
    const database = await open();
    let meanwhile = async () => {};
    const write = async (work) => (await meanwhile(), database.write(work));
    const api = await serveBoards({ ...database, write });
    const bill = await api.join('Bill');
    const entry = await api.score(await api.join('Annie'), 95);
    const ban = (at) => database.write((db) => setBanned(db, Number(bill.id), at));
    meanwhile = () => ban(1);
    for (const name of ['renameMe', 'createGroup', 'reportEntry']) {
      await ban(null);
      expect(await api.refusal(name, { ...bill, entry, body: { name: 'Kid', reason: 'name' } })).toBe('403 banned');
    }
  });

  it('may download their data ten times, and then once a minute', async () => {
    const api = await serveBoards(await open());
    const annie = await api.join('Annie');
    for (let count = 0; count < 10; count++) await api.ask('getMyData', annie);
    expect(await api.refusal('getMyData', annie)).toBe('429 tooManyTries');
    api.clock.now += MINUTE;
    await api.ask('getMyData', annie);
  });

  it('B4: has a name that stays text, on the boards, in a group and in the download', async () => {
    const api = await serveBoards(await open());
    for (const name of ['<img src=x onerror=1>', `"'; DROP TABLE runs;--`, '=SUM(A1:A9)', '%s {0} $& \\u0000']) {
      const player = await api.join(name);
      const entry = await api.score(player, 90);
      await api.ask('createGroup', { ...player, body: { name } });
      expect(await api.ask('getMyData', player)).toMatchObject({ name, groups: [{ name }] });
      const { body, headers } = await api.attempt('getEntry', { entry });
      const kind = ['Content-Type', 'X-Content-Type-Options'].map((header) => headers.get(header));
      expect([body.name, ...kind]).toEqual([name, 'application/json', 'nosniff']);
    }
    const player = await api.join('\u202eKid\u0000');
    expect(player.name).toBe('Kid');
    for (const route of ['createPlayer', 'renameMe', 'createGroup']) {
      const refusal = (name) => api.refusal(route, { ...player, body: { name } });
      const answers = await Promise.all(['\u200b', 'x'.repeat(25), 'shithead'].map(refusal));
      expect(answers).toEqual(['422 nameEmpty', '422 nameTooLong', '422 nameNotAllowed']);
    }
    expect(api.logged).toEqual([]);
  });

  it.runIf(process.env.FULL)('is held to a rate, as is an address, and is told how long to wait', async () => {
    const api = await serveBoards(await open());
    const asked = (from) => ({ body: { name: 'Kid' }, headers: { from } });
    for (let count = 0; count < 60; count++) await api.ask('createPlayer', asked('203.0.113.1'));
    const { status, headers } = await api.attempt('createPlayer', asked('203.0.113.1'));
    expect([status, headers.get('Retry-After')]).toEqual([429, '60']);
    const { token } = await api.ask('createPlayer', asked('203.0.113.2'));
    api.clock.now += MINUTE;
    await api.ask('createPlayer', asked('203.0.113.1'));

    const guess = () => api.refusal('movePlayer', { body: { code: 'B' }, headers: { from: '203.0.113.1' } });
    for (let count = 0; count < 20; count++) expect(await guess()).toBe('404 unknownCode');
    expect(await guess()).toBe('429 tooManyTries');
    const send = () => api.refusal('sendRun', { token, body: '' });
    for (let count = 0; count < 100; count++) expect(await send()).toBe('400 unreadable');
    expect(await send()).toBe('429 tooManyTries');
  });
});
