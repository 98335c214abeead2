// Every route, asked by those whom it must not serve, and with input that it must not take.
import { BOARD_ROUTES, dailyRound, findGame, packRun, TRACK_GAME, writeRunFile } from '@sundown/arcade/headless';
import { damagedJson, damagedText, SEEDED } from '@sundown/arcade/testing/damage';
import { drivenRun, trialOf } from '@sundown/arcade/testing/runs';
import { ring } from '@sundown/arcade/testing/tracks';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeDatabases } from '../database/testing/databases.ts';
import { serveBoards, TRIAL } from './testing/boards.ts';

const ROUTES = Object.entries(BOARD_ROUTES);
const date = '2026-03-11';
const { options, seed } = dailyRound(findGame('rally'), date);
const RUNS = { sendRun: trialOf(1), sendDailyTry: drivenRun(options, { seed }) };
const HER_TRACK = { track: TRACK_GAME.customTracks.labelOf(ring()).key, run: trialOf(1, 'drifter', ring()) };
const BODIES = { publishTrack: { code: ring({ name: 'Mallory’s' }) }, reportTrack: { reason: 'offensive' } };

const ODD = [
  '',
  '0',
  '-1',
  '1.5',
  '1e9',
  '9'.repeat(30),
  `${Number.MAX_SAFE_INTEGER}`,
  'NaN',
  'null',
  '__proto__',
  'constructor',
  '\0',
  "' OR 1=1 --",
  'x'.repeat(3000),
  'after-999999999999',
  'before-0',
  '0000-01-01',
  '9999-12-31',
  '2026-02-30',
  '2999-12-31',
  '١٢٣',
];
const odd = fc.oneof(fc.constantFrom(...ODD), fc.string({ unit: 'binary' }));
/** A path that was only dots or nothing would be another route's. */
const oddPart = fc
  .oneof(odd.map(encodeURIComponent), fc.constantFrom('%', '%ff', '%00'))
  .filter((part) => /[^.]/.test(part));
const bytes = fc.uint8Array({ maxLength: 64 });

function oddBodies(name, body) {
  const run = RUNS[name];
  if (!run)
    return fc.oneof(bytes, odd, damagedJson(body), damagedText(JSON.stringify(body)), fc.constant('['.repeat(4000)));
  return fc.oneof(
    bytes,
    damagedText(packRun(run)),
    damagedText(writeRunFile(run)),
    damagedJson(JSON.parse(writeRunFile(run))),
  );
}

/** A good request, with one part spoilt. */
function spoilt(name, good) {
  const { path, query, body } = BOARD_ROUTES[name];
  const changes = [
    fc.string({ unit: 'grapheme-ascii' }).map((text) => ({ headers: { Authorization: `Bearer ${text}` } })),
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, part]) => fc.record({ [part]: oddPart })),
    ...Object.keys(query?.entries ?? {}).map((key) => odd.map((text) => ({ query: { [key]: text } }))),
    ...(body ? Array(3).fill(fc.record({ body: oddBodies(name, good.body) })) : []),
  ];
  return fc.oneof(...changes).map((change) => ({ ...good, ...change }));
}

describeDatabases('every route', ({ open }) => {
  /** Annie has something in every table. `goodFor` gives a request that names her things wherever it can. */
  async function withAnnie() {
    const api = await serveBoards(await open());
    const annie = await api.join('Annie');
    const { entry } = (await api.ask('sendRun', { ...annie, body: RUNS.sendRun })).all;
    await api.ask('sendDailyTry', { ...annie, date, body: RUNS.sendDailyTry });
    const reported = await api.score(await api.join('Bill'), 600_000);
    await api.ask('reportEntry', { ...annie, entry: reported, body: { reason: 'copied' } });
    const { track } = HER_TRACK;
    await api.ask('sendRun', { ...annie, body: HER_TRACK.run });
    await api.ask('publishTrack', { ...annie, track, body: { code: ring() } });
    await api.ask('reportTrack', { ...annie, track, body: { reason: 'copied' } });
    const { code } = await api.ask('createGroup', { ...annie, body: { name: 'Posse' } });
    const moveCode = (await api.ask('createMoveCode', annie)).code;
    const asHer = { id: annie.id, player: annie.id, playerId: annie.id };
    const fields = { name: 'Mallory', code: 'BBBBBBBBBB', reason: 'name', until: api.clock.now };

    function goodFor(name, token) {
      const body = RUNS[name] ?? (BOARD_ROUTES[name].body && { ...fields, ...BODIES[name], ...asHer });
      return { token, board: TRIAL, entry, code, date, track, body, query: asHer };
    }
    return { api, annie, code, moveCode, goodFor };
  }

  it('that takes a token refuses a wrong one, a deleted player’s and the stored hash of a true one', async () => {
    const { api, goodFor } = await withAnnie();
    const gone = await api.join('Gone');
    await api.ask('deleteMe', gone);
    const before = await api.dump();
    for (const [name, route] of ROUTES.filter(([, { token }]) => token)) {
      const tokens = ['guess', gone.token, before.tokens[0].hash, ...(route.token === 'needed' ? [undefined] : [])];
      for (const token of tokens) expect(await api.refusal(name, goodFor(name, token)), name).toBe('401 unknownPlayer');
    }
    expect(await api.dump()).toEqual(before);
  });

  it.each(process.env.FULL ? ['a stranger', 'a group mate'] : ['a stranger'])(
    'lets %s change nothing of another’s, and read only what is shown',
    async (who) => {
      const { api, annie, code, moveCode, goodFor } = await withAnnie();
      const before = await api.dump();
      const secrets = [
        annie.token,
        moveCode,
        before.tokens[0].hash,
        before.moveCodes[0].hash,
        before.runs[0].fingerprint,
      ];
      const naming = [];
      for (const [name] of ROUTES) {
        const other = await api.join('Mallory');
        if (who === 'a group mate') await api.ask('joinGroup', { ...other, code });
        const told = JSON.stringify((await api.attempt(name, goodFor(name, other.token))).body);
        for (const secret of [...secrets, '"reason":"copied"']) expect(told, name).not.toContain(secret);
        if (told.includes('Annie')) naming.push(name);
        expect(await api.dump(), name).toEqual(
          Object.fromEntries(Object.entries(before).map(([table, rows]) => [table, expect.arrayContaining(rows)])),
        );
      }
      const forMembers = who === 'a stranger' ? ['joinGroup'] : ['getGroup', 'joinGroup', 'getDailyTable'];
      expect(naming).toEqual(['getBoard', 'getEntry', ...forMembers, 'getGallery', 'getTrack']);
      const hers = (tables) =>
        Object.values(tables)
          .flat()
          .filter(({ playerId }) => `${playerId}` === annie.id);
      expect(hers(await api.dump())).toEqual(hers(before));

      const view = { board: TRIAL, query: { group: code } };
      expect(await api.refusal('getBoard', view)).toBe('401 unknownPlayer');
      expect(await api.refusal('getBoard', { ...view, ...(await api.join('Kid')) })).toBe('403 notMember');
    },
  );

  it('answers bad input without failing, and changes nothing when it refuses', { timeout: 600_000 }, async () => {
    const { api, annie, goodFor } = await withAnnie();
    let stored = await api.dump();
    for (const [name, { method, path, query, body }] of ROUTES) {
      async function check(parts) {
        // So that no rate limit answers in the route's place.
        api.clock.now += 2000;
        const { status } = await api.attempt(name, parts);
        expect(status).toSatisfy((given) => given < 500 && given !== 429);
        if (method === 'GET') return;
        const now = await api.dump();
        // Some damage leaves a good request, such as one with another name.
        if (status !== 200) expect(now).toEqual(stored);
        stored = now;
      }
      const share = query ? 0.4 : body || path.includes('{') ? 0.1 : 0.01;
      const numRuns = Math.ceil(SEEDED.numRuns * share);
      await fc.assert(fc.asyncProperty(spoilt(name, goodFor(name, annie.token)), check), { ...SEEDED, numRuns });
      expect(await api.dump(), name).toEqual(stored);
    }
    expect(api.logged).toEqual([]);
  });
});
