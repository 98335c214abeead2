import { unpackRun, writeRunFile } from '@sundown/arcade/headless';
import { trialOf } from '@sundown/arcade/testing/runs';
import { expect, it } from 'vitest';
import { describeDatabases } from '../database/testing/databases.ts';
import { serve } from '../testing/server.ts';

describeDatabases('the boards, by plain HTTP', ({ newLocation }) => {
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
});
