// A thread that fails, a queue that is full, and a database that is away.
import { packRun } from '@sundown/arcade/headless';
import { runOf } from '@sundown/arcade/testing/runs';
import { expect, it } from 'vitest';
import { DatabaseUnavailable } from '../database/errors.ts';
import { describeDatabases } from '../database/testing/databases.ts';
import { createPool } from './replay/pool.ts';
import { linesOf, serveBoards, TRIAL } from './testing/boards.ts';

const file = new URL('./testing/faulty-replays.ts', import.meta.url);
const PAIRS = 'pairs/solo/easy';
const game = runOf('pairs', { mode: 'solo', size: 'easy' }, 7, '');

describeDatabases('in trouble', ({ open }) => {
  it('a thread that dies, throws, hangs or swells fails its own run alone', async () => {
    const orders = process.env.FULL ? ['die', 'throw', 'wait', 'spin', 'swell'] : ['die', 'throw'];
    const api = await serveBoards(await open(), { pool: createPool({ file, threads: 1, timeLimit: 5000 }) });
    const { token } = await api.join('Annie');
    const send = (body) => api.attempt('sendRun', { token, body });
    for (const [index, order] of orders.entries()) {
      const answers = await Promise.all([order, `${90 - index}`].map(send));
      expect(
        answers.map(({ status }) => status),
        order,
      ).toEqual([503, 200]);
    }
    expect(linesOf(await api.ask('getBoard', { board: TRIAL }))).toEqual([`1 Annie ${91 - orders.length}`]);
    expect(api.logged).toHaveLength(orders.length);
  });

  it('a full queue says so at once, no sender fills it alone, and the boards are still read', async () => {
    const api = await serveBoards(await open(), { pool: createPool({ file, threads: 1, queue: 16 }) });
    const [annie, bill] = [await api.join('Annie'), await api.join('Bill')];
    const send = ({ token }, count) =>
      Array.from({ length: count }, () => api.attempt('sendRun', { token, body: 'wait' }));
    const hers = send(annie, 17);
    expect(await Promise.race(hers)).toMatchObject({ status: 429 });
    await api.ask('getBoard', { board: TRIAL });
    const his = send(bill, 2);
    const { status, body, headers } = await Promise.race(his);
    expect([status, body.code, headers.get('Retry-After')]).toEqual([503, 'busy', '3']);
    await api.boards.stop();
    const ends = await Promise.all([...hers, ...his]);
    expect(ends.filter((end) => end.body.code === 'unavailable')).toHaveLength(17);
    expect(api.logged).toEqual([]);
  });

  async function withOutages(patience) {
    const database = await open();
    const outage = { isOn: false, tries: 0 };
    const write = (work) =>
      outage.isOn
        ? (outage.tries++, Promise.reject(new DatabaseUnavailable('here', 'it is full')))
        : database.write(work);
    const api = await serveBoards({ ...database, write }, { patience });
    const annie = await api.join('Annie');
    const { enter } = await api.boards.rank(PAIRS, annie.token);
    const lines = () => api.ask('getBoard', { board: PAIRS }).then(linesOf);
    return { api, annie, outage, lines, finish: () => enter(packRun(game)) };
  }

  it('a ranked game waits for the database, but not for ever, and not for a player who has gone', async () => {
    const { api, annie, outage, lines, finish } = await withOutages({ tries: 40, wait: 10 });
    outage.isOn = true;
    const { status, headers } = await api.attempt('renameMe', { ...annie, body: { name: 'Ann' } });
    expect([status, headers.get('Retry-After')]).toEqual([503, '5']);
    expect(await finish()).toEqual({ status: 'unranked', reason: 'unavailable' });

    outage.tries = 0;
    const ranking = finish();
    await expect.poll(() => outage.tries, { interval: 1, timeout: 20_000 }).toBeGreaterThan(1);
    outage.isOn = false;
    expect(await ranking).toMatchObject({ status: 'entered', placing: { all: { rank: 1, isBest: true } } });
    expect(await lines()).toEqual([`1 Annie ${game.result.score}`]);

    await api.ask('deleteMe', annie);
    expect(await finish()).toEqual({ status: 'unranked', reason: 'unknownPlayer' });
  });

  it('a server that stops gives a waiting game a last try', async () => {
    const { api, outage, lines, finish } = await withOutages({ tries: 2, wait: 600_000 });
    outage.isOn = true;
    void finish();
    await expect.poll(() => outage.tries, { timeout: 20_000 }).toBe(1);
    outage.isOn = false;
    await api.boards.stop();
    expect(await lines()).toHaveLength(1);
  });
});
