// The whole server, as a page and as any other program meet it.
import { Validator } from '@seriousme/openapi-schema-validator';
import { BOARD_ROUTES, unpackRun, writeRunFile } from '@sundown/arcade/headless';
import { createRoomFeed } from '@sundown/arcade/online';
import { trialOf } from '@sundown/arcade/testing/runs';
import { expect, it, onTestFinished } from 'vitest';
import { describeDatabases } from '../database/testing/databases.ts';
import { games } from '../matches/testing/play.ts';
import { cardPlayer } from '../matches/testing/refereed.ts';
import { ask, asking, join, reserve, roomOf, soon } from '../testing/pages.ts';
import { serve } from '../testing/server.ts';
import { describeApi } from './openapi/describe.ts';
import { clientOf, requestFor } from './testing/api.ts';
import { expectAsDescribed, OPERATIONS } from './testing/openapi.ts';

/** Plays a ranked game of Pairs in real time. */
async function playPairs(client) {
  client.send({ kind: 'start' });
  await soon(() => client.state.value.phase).toBe('briefing');
  const { match } = client.state.value;
  const game = games.find(({ id }) => id === match.game);
  const feed = createRoomFeed({ game, match, localSeats: [0], attach: (hear) => client.attach(match.id, hear) });
  const player = { ...cardPlayer(0), events: [], now: () => performance.now() };
  const timer = setInterval(() => {
    player.events.push(...feed.frame(player.now()).events.map((event) => ({ event })));
    player.onFrame(feed);
  }, 16);
  onTestFinished(() => clearInterval(timer));
  await soon(() => client.state.value.ranking?.status ?? 'waiting', 60_000).not.toBe('waiting');
  return client.finished.value.get(match.id).run;
}

describeDatabases('the server', ({ newLocation }) => {
  it('makes a player, takes their run file, and shows it on its board', async () => {
    const { url } = await serve(await newLocation());
    const post = (path, body, headers) => fetch(url + path, { method: 'POST', body, headers });
    const get = async (path) => (await fetch(url + path)).json();
    const run = trialOf(1);

    const { token } = await (await post('api/players', '{ "name": "Annie" }')).json();
    const sent = await post('api/runs', writeRunFile(run), { Authorization: `Bearer ${token}` });
    expect(await sent.json()).toMatchObject({ all: { rank: 1, total: 1, isBest: true } });
    expect(sent.status).toBe(200);

    const { entries } = await get('api/boards/rally/trial/red-canyon');
    expect(entries).toMatchObject([{ rank: 1, name: 'Annie', score: run.result.races[0].rows[0].time }]);
    expect(unpackRun((await get(`api/entries/${entries[0].id}/run`)).packed).actions).toEqual(run.actions);
  });

  it('enters a ranked game by itself, and tells its token to no log and no state', async () => {
    const { url, logged } = await serve({ ...(await newLocation()), logLevel: 'debug' });
    const api = clientOf(url, expectAsDescribed);
    const { token } = await api.join('Annie');
    const room = { kind: 'ranked', board: 'pairs/solo/easy', token };
    await expect(join(url, { ...room, token: 'guess' })).rejects.toMatchObject({ reason: 'unknownPlayer' });
    await expect(join(url, { ...room, board: 'rally/trial/red-canyon' })).rejects.toMatchObject({
      reason: 'malformed',
    });
    const client = await join(url, room);
    await expect(join(url, roomOf(client))).rejects.toMatchObject({ reason: 'locked' });

    const run = await playPairs(client);
    const { entries } = await api.ask('getBoard', { board: room.board });
    const { score } = run.result;
    expect(entries).toMatchObject([{ rank: 1, name: 'Annie', score }]);
    const standing = { entry: entries[0].id, rank: 1, total: 1, score, isBest: true };
    const placing = { board: room.board, score, all: standing, week: standing };
    expect(client.state.value.ranking).toEqual({ status: 'entered', placing });
    expect(unpackRun((await api.ask('getEntryRun', { entry: entries[0].id })).packed)).toEqual(run);
    expect(await api.refusal('sendRun', { token, body: run })).toBe('422 rankedOnly');
    expect(logged.map(({ msg }) => msg)).toContain('A room opened');
    expect(JSON.stringify([logged, client.state.value])).not.toContain(token);
  });
});

it('serves the boards to pages of its own and of allowed sites, and to no other', async () => {
  const [friend, stranger] = ['https://friend.example', 'https://stranger.example'];
  const { url } = await serve({ allowOrigin: [friend] });
  for (const name of Object.keys(BOARD_ROUTES)) {
    const { address, method } = requestFor(name);
    const { headers } = await ask(url, address, { method: 'OPTIONS', headers: { origin: friend } });
    expect(headers['access-control-allow-origin']).toBe(friend);
    expect(headers['access-control-allow-methods']).toContain(method);
    expect(headers['access-control-allow-headers']).toContain('Authorization');
    const refused = await ask(url, address, { method, headers: { origin: stranger } });
    expect(refused.body.code).toBe('origin');
    expectAsDescribed(name, refused);
  }
});

it('has an OpenAPI file that is valid, up to date, and true of the routes beside the boards’', async () => {
  const { url } = await serve();
  const answers = {
    getOpenApi: await ask(url, 'api/openapi.json'),
    getHealth: await ask(url, 'api/health'),
    getMetrics: await ask(url, 'metrics'),
    findServer: await ask(url, 'server.json'),
    reservePlace: await reserve(url),
  };
  const { body: file } = answers.getOpenApi;
  expect(await new Validator().validate(file)).toEqual({ valid: true });
  expect(file, 'Run `pnpm openapi`').toEqual(JSON.parse(JSON.stringify(describeApi())));
  expect(new Set(OPERATIONS.keys())).toEqual(new Set(Object.keys({ ...BOARD_ROUTES, ...answers })));
  for (const [name, answer] of Object.entries(answers)) {
    expect(answer.status).toBe(200);
    expectAsDescribed(name, answer);
  }
  for (const room of [{ kind: 'code', code: 'BCDFGH' }, { kind: 'ranked', board: 'quick-draw/classic', token: '' }, {}])
    expectAsDescribed('reservePlace', await reserve(url, asking(room)));
});
