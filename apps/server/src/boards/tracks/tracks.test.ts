import { judge, TRACK_GAME, unpackRun } from '@sundown/arcade/headless';
import { runOf, trialOf } from '@sundown/arcade/testing/runs';
import { ring } from '@sundown/arcade/testing/tracks';
import { afterEach, expect, it } from 'vitest';
import { removeEntry, setBanned } from '../../database/entries.ts';
import { listReportedTracks, removeTrack } from '../../database/operator/gallery.ts';
import { describeDatabases } from '../../database/testing/databases.ts';
import { linesOf, serveBoards } from '../testing/boards.ts';
import { timeOf } from '../testing/drives.ts';
import { keepTrack, trackLimits } from './bounds.ts';

const labelOf = (code) => TRACK_GAME.customTracks.labelOf(code);
const keyOf = (size) => labelOf(ring({ size })).key;
const boardOf = (size) => `rally/trial/${keyOf(size)}`;

const usualLimits = { ...trackLimits };
afterEach(() => void Object.assign(trackLimits, usualLimits));

const fast = trialOf(1, 'drifter', ring({ name: 'shithead' }));
const slow = trialOf(2, 'novice', ring());

describeDatabases('a player’s track', ({ open }) => {
  async function withTwo() {
    const api = await serveBoards(await open());
    const listing = (player, size, name = `Ring ${size}`) => ({
      ...player,
      track: keyOf(size),
      body: { code: ring({ size, name }) },
    });
    return {
      api,
      annie: await api.join('Annie'),
      bill: await api.join('Bill'),
      listing,
      publish: (...given) => api.ask('publishTrack', listing(...given)),
      /** Gives a player a time on a ring, without a run to replay. */
      finish: async (player, size, score = 90) => {
        const entry = await api.score(player, score, { board: boardOf(size) });
        await api.database.write((db) => keepTrack(db, Number(player.id), boardOf(size), ring({ size, name: '' })));
        return entry;
      },
      names: async (order, more) =>
        (await api.ask('getGallery', { ...more, query: { order, ...more?.query } })).tracks.map(
          ({ code }) => labelOf(code).name,
        ),
      timesOn: async (size) => linesOf(await api.ask('getBoard', { board: boardOf(size) })),
    };
  }

  it('has one board whatever it is called, which replays each run and keeps no name from it', async () => {
    const { api, annie, bill, timesOn } = await withTwo();
    expect(await timesOn(0)).toEqual([]);
    await api.ask('sendRun', { ...bill, body: slow });
    const { board, all } = await api.ask('sendRun', { ...annie, body: fast });
    expect([board, all.rank, all.total]).toEqual([boardOf(0), 1, 2]);
    const run = unpackRun((await api.ask('getEntryRun', { entry: all.entry })).packed);
    expect(run.options.track).toBe(ring({ name: '' }));
    expect(await judge(run, { rests: false })).toMatchObject({ status: 'confirmed', score: timeOf(fast) });
    expect(await api.ask('getTrack', { track: keyOf(0) })).toEqual({
      key: keyOf(0),
      code: ring({ name: '' }),
      players: 2,
      best: { name: 'Annie', score: timeOf(fast) },
      published: null,
    });

    const before = await api.dump();
    const on = (track, body = fast) =>
      api.refusal('sendRun', { ...bill, body: { ...body, options: { ...body.options, track } } });
    const underAnothersHash = ring({ size: 1 }).replace(keyOf(1).slice(-32), keyOf(0).slice(-32));
    expect(await on(ring({ name: 'Mine' }))).toBe('409 copied');
    for (const track of [ring({ size: 1 }), underAnothersHash, ring({ crates: [1999] })])
      expect(await on(track)).toBe('422 notConfirmed');
    expect(await on('1x')).toBe('422 noBoard');
    expect(await on(ring(), runOf('rally', { mode: 'trial', track: ring() }))).toBe('422 computerPlayed');
    expect(await api.dump()).toEqual(before);
  });

  it('is published only by one who has finished it, under a name that passes the filter', async () => {
    const { api, annie, bill, finish, publish, listing, names } = await withTwo();
    const refusal = (...given) => api.refusal('publishTrack', listing(...given));
    expect(await refusal(annie, 0)).toBe('409 notFinished');
    await finish(annie, 0);
    expect(await refusal(bill, 0)).toBe('409 notFinished');
    expect([await refusal(annie, 0, 'shithead'), await refusal(annie, 0, '\u200b')]).toEqual([
      '422 nameNotAllowed',
      '422 nameEmpty',
    ]);
    const sending = (code) => api.refusal('publishTrack', { ...listing(annie, 0), body: { code } });
    expect([await sending(ring({ size: 1 })), await sending(ring().slice(0, -1))]).toEqual([
      '400 malformed',
      '422 badTrack',
    ]);
    expect(await names('newest')).toEqual([]);

    const { published } = await publish(annie, 0, 'First');
    expect(published).toEqual({ maker: { id: annie.id, name: 'Annie' }, at: api.clock.now });
    await finish(bill, 0);
    expect([await refusal(bill, 0), await api.refusal('unpublishTrack', { ...bill, track: keyOf(0) })]).toEqual([
      '403 notMaker',
      '403 notMaker',
    ]);
    expect((await publish(annie, 0, `<i>"'\u200b a name of 29 letters --`)).published).toEqual(published);
    expect(await names('newest')).toEqual([`<i>"' a name of 29 letters --`]);

    for (let times = 0; times < 2; times++) await api.ask('unpublishTrack', { ...annie, track: keyOf(0) });
    expect(await names('newest')).toEqual([]);
    expect(await api.ask('getTrack', { track: keyOf(0) })).toMatchObject({
      code: ring({ name: '' }),
      players: 2,
      published: null,
    });
  });

  it('is listed by date or by its players, a page at a time', async () => {
    const { api, annie, bill, finish, publish, names } = await withTwo();
    for (let size = 0; size < 13; size++)
      await finish(size ? annie : bill, size).then(() => publish(size ? annie : bill, size));
    const entry = await finish(bill, 5);
    for (const score of [80, 70]) await finish(annie, 7, score);
    expect(await names('newest')).toEqual(Array.from({ length: 12 }, (_, at) => `Ring ${12 - at}`));
    expect([await names('newest', { query: { skip: 12 } }), await names('mine', bill)]).toEqual([
      ['Ring 0'],
      ['Ring 0'],
    ]);
    const pages = await Promise.all([0, 12].map((skip) => api.ask('getGallery', { query: { skip } })));
    expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, false]);
    expect((await names('played')).slice(0, 2)).toEqual(['Ring 5', 'Ring 12']);
    await api.database.write((db) => removeEntry(db, Number(entry)));
    expect((await names('played'))[0]).toBe('Ring 12');
    expect(await api.refusal('getGallery', { query: { order: 'mine' } })).toBe('401 unknownPlayer');
  });

  it('can be reported, is hidden with its banned maker, and once removed is not published again', async () => {
    const { api, annie, bill, finish, publish, listing, names, timesOn } = await withTwo();
    const { read, write } = api.database;
    const report = (reason) => ({ ...bill, track: keyOf(0), body: { reason } });
    await finish(annie, 0);
    expect(await api.refusal('reportTrack', report('copied'))).toBe('404 notFound');
    await publish(annie, 0);
    for (const reason of ['copied', 'offensive']) await api.ask('reportTrack', report(reason));
    const reported = () => read((db) => listReportedTracks(db, 10));
    expect(await reported()).toMatchObject([
      { track: 1, name: 'Ring 0', reasons: [{ reason: 'offensive', count: 1 }] },
    ]);

    await write((db) => setBanned(db, Number(annie.id), 1));
    expect([await names('newest'), await reported()]).toEqual([[], []]);
    expect(await api.ask('getTrack', { track: keyOf(0) })).toMatchObject({ code: ring({ name: '' }), published: null });
    expect(await api.refusal('publishTrack', listing(annie, 0))).toBe('403 banned');
    await write((db) => setBanned(db, Number(annie.id), null));
    expect(await names('newest')).toEqual(['Ring 0']);

    await write((db) => removeTrack(db, 1));
    expect([await names('newest'), await timesOn(0)]).toEqual([[], ['1 Annie 90']]);
    await api.ask('deleteMe', annie);
    await finish(bill, 0);
    expect(await api.refusal('publishTrack', listing(bill, 0, 'Another name'))).toBe('409 trackRemoved');
  });

  it('is in its maker’s download, and goes with them, but for the times of others', async () => {
    const { api, annie, bill, finish, publish, timesOn } = await withTwo();
    await finish(bill, 0);
    await finish(bill, 9).then(() => publish(bill, 9));
    const before = await api.dump();
    for (const size of [0, 1, 2]) await finish(annie, size, 80);
    for (const size of [0, 1]) await publish(annie, size);
    await api.ask('reportTrack', { ...annie, track: keyOf(9), body: { reason: 'copied' } });
    await api.ask('reportTrack', { ...bill, track: keyOf(1), body: { reason: 'copied' } });
    expect(await api.ask('getMyData', annie)).toMatchObject({
      tracks: [0, 1].map((size) => ({ code: ring({ size, name: `Ring ${size}` }) })),
      trackReports: [{ board: boardOf(9), reason: 'copied' }],
    });
    await api.ask('deleteMe', annie);
    const { players: _players, tokens: _tokens, ...rest } = before;
    expect(await api.dump()).toMatchObject(rest);
    expect(await timesOn(0)).toEqual(['1 Bill 90']);
  });

  it('that is made up pushes out only its player’s oldest, and then those that the fewest share', async () => {
    Object.assign(trackLimits, { privateEach: 2, private: 3, publishedEach: 1, published: 2 });
    const { api, annie, bill, finish, publish, listing, timesOn } = await withTwo();
    const kept = async () =>
      (await api.dump()).tracks
        .map(({ board }) => [0, 1, 2, 3, 4, 5, 6].find((size) => boardOf(size) === board))
        .toSorted((a, b) => a - b);
    await finish(annie, 0).then(() => publish(annie, 0));
    await finish(bill, 1, 95);
    for (const size of [1, 2, 3, 4]) await finish(annie, size);
    expect([await kept(), await timesOn(1)]).toEqual([[0, 1, 3, 4], ['1 Bill 95']]);
    const { boards, runs } = await api.dump();
    expect([boards.length, runs.length]).toEqual([2 * 4, 4]);

    await finish(bill, 3);
    const cy = await api.join('Cy');
    for (const size of [5, 6]) await finish(cy, size);
    expect(await kept()).toEqual([0, 3, 5, 6]);

    expect(await api.refusal('publishTrack', listing(annie, 3))).toBe('409 tooManyTracks');
    await publish(bill, 3);
    expect(await api.refusal('publishTrack', listing(cy, 5))).toBe('409 galleryFull');
  });
});
