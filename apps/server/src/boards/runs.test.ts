import { dailyRound, findGame, FULL_PRESS, HAND_OVER, LIMITS, unpackRun, writeRunFile } from '@sundown/arcade/headless';
import { Drive } from '@sundown/arcade/testing/people';
import { drivenRun, runOf, trialOf } from '@sundown/arcade/testing/runs';
import { STALL } from '@sundown/core';
import { expect, it } from 'vitest';
import { removeEntry, setBanned } from '../database/entries.ts';
import { describeDatabases } from '../database/testing/databases.ts';
import { DAY, linesOf, MINUTE, serveBoards, TRIAL } from './testing/boards.ts';
import { copyOf, drivenOn, timeOf } from './testing/drives.ts';

const run = trialOf(1);
const { options } = run;

describeDatabases('a run', ({ open }) => {
  async function withTwo() {
    const api = await serveBoards(await open());
    const [annie, bill] = [await api.join('Annie'), await api.join('Bill')];
    const send = ({ token }, body) => api.ask('sendRun', { token, body });
    const refusal = ({ token }, body) => api.refusal('sendRun', { token, body });
    return { api, annie, bill, send, refusal, board: (query) => api.ask('getBoard', { board: TRIAL, query }) };
  }

  it('B1: is one entry, with its first owner and date, however it is sent again or disguised', async () => {
    const { api, annie, bill, send, refusal, board } = await withTwo();
    const [first, atOnce] = await Promise.all([send(annie, run), send(annie, writeRunFile(run))]);
    const before = await api.dump();
    expect(atOnce).toEqual(first);
    const sentAt = api.clock.now;
    api.clock.now += DAY;
    expect(await send(annie, run)).toEqual(first);

    const idle = copyOf(run, { seed: 99, added: [{ step: 5000, type: Drive.rescue, value: 0 }] });
    expect(timeOf(idle)).toBe(timeOf(run));
    const brakesAtTheLine = copyOf(run, { added: [{ step: run.steps - 60, type: Drive.brake, value: FULL_PRESS }] });
    expect(brakesAtTheLine.result.trial.ghost).not.toBe(run.result.trial.ghost);
    for (const copy of [run, idle, brakesAtTheLine]) expect(await refusal(bill, copy)).toBe('409 copied');
    expect(await refusal(bill, runOf('rally', options))).toBe('422 computerPlayed');
    expect(await api.dump()).toEqual(before);
    expect((await board()).entries).toMatchObject([{ name: 'Annie', score: timeOf(run), at: sentAt }]);
  });

  it('B1: ranks behind an equal time that came first, and never displaces its player’s equal one', async () => {
    const { api, annie, bill, send, board } = await withTwo();
    await api.score(annie, timeOf(run));
    const entry = await api.score(bill, timeOf(run));
    expect((await send(bill, run)).all).toEqual({ entry, rank: 2, total: 2, score: timeOf(run), isBest: false });
    expect(linesOf(await board())).toEqual([`1 Annie ${timeOf(run)}`, `2 Bill ${timeOf(run)}`]);
  });

  it('B1: stays its owner’s once it is bettered, and stays off once it is removed', async () => {
    const { api, annie, bill, send, refusal } = await withTwo();
    await send(annie, run);
    const better = await api.score(annie, timeOf(run) - 1);
    expect(await refusal(bill, run)).toBe('409 copied');
    await api.database.write((db) => removeEntry(db, Number(better)));
    expect(await refusal(annie, run)).toBe('409 removed');
    await api.database.write((db) => setBanned(db, Number(bill.id), 1));
    expect(await refusal(bill, run)).toBe('403 banned');
  });

  it('B2: ranks only by its replay under today’s rules', async () => {
    const { api, annie, refusal } = await withTwo();
    const before = await api.dump();
    const claim = structuredClone(run);
    claim.result.races[0].rows[0].time -= 1000;
    const retired = copyOf(run, { added: [{ step: 500, type: Drive.retire, value: 1 }] });
    const handOver = { step: 0, at: 0, player: 0, type: HAND_OVER, value: 1 };
    const idleActions = Array(LIMITS.actionsUnasked).fill({ ...handOver, type: Drive.rescue, value: 0 });
    const cases = [
      [claim, '422 notConfirmed'],
      [{ ...run, actions: run.actions.slice(0, 100) }, '422 notConfirmed'],
      [{ ...run, options: { ...options, track: 'dune-flats' } }, '422 notConfirmed'],
      [{ ...run, steps: LIMITS.steps }, '422 notConfirmed'],
      [{ ...run, speed: 75 }, '422 slowed'],
      [{ ...run, rulesVersion: run.rulesVersion - 1 }, '422 olderRules'],
      [{ ...run, rulesVersion: run.rulesVersion + 1 }, '422 newerRules'],
      [{ ...run, actions: [handOver, ...run.actions] }, '422 computerPlayed'],
      [{ ...run, seats: [{ character: 'doc', computer: 'hard' }] }, '422 unusualSeats'],
      [{ ...run, options: { ...options, mode: 'race' } }, '422 noBoard'],
      [retired, '422 unfinished'],
      [{ ...run, actions: [...idleActions, ...run.actions] }, '413 tooLarge'],
      [{ ...run, steps: LIMITS.steps + 1 }, '413 tooLarge'],
      [' '.repeat(2_000_001), '413 tooLarge'],
      [' '.repeat(LIMITS.runFile), '413 tooLarge'],
      ['{ "score": 1 }', '400 unreadable'],
      ['', '400 unreadable'],
    ];
    const answers = [];
    for (const [body] of cases) answers.push(await refusal(annie, body));
    expect(answers).toEqual(cases.map(([, answer]) => answer));
    expect(await api.dump()).toEqual(before);
  });

  it('B2: of earlier rules is on a labelled board of its own', async () => {
    const { api, annie, bill, send, board } = await withTwo();
    const entry = await api.score(bill, 1000, { edition: '1.1' });
    expect((await send(annie, run)).all).toMatchObject({ rank: 1, total: 1 });
    const { boards } = await api.ask('listBoards');
    expect(boards.find(({ id }) => id === TRIAL).olderEditions).toEqual(['1.1']);
    expect(await board()).toMatchObject({ isCurrent: true, entries: [{ name: 'Annie' }] });
    expect(await board({ edition: '1.1' })).toMatchObject({ isCurrent: false, entries: [{ name: 'Bill' }] });
    expect(await api.ask('getEntry', { entry })).toMatchObject({ board: TRIAL, edition: '1.1' });
  });

  it('B3: counts with a stall, a coarse clock or a noisy stick, and with hands much like another’s', async () => {
    const { api, send, board } = await withTwo();
    const devices = [{ stall: 900 }, { grain: 100 }, { noise: 3 }].map((device) => drivenOn(options, device));
    expect(devices[0].actions.map(({ type }) => type)).toContain(STALL);
    const runs = [...devices, run, trialOf(2)];
    for (const honest of runs) await send(await api.join('Kid'), honest);
    expect((await board()).entries.map(({ score }) => score)).toEqual(runs.map(timeOf).sort((a, b) => a - b));
  });

  it('B3: of the daily round counts once, for the date on which it was played', async () => {
    const { api, annie, bill } = await withTwo();
    const { code } = await api.ask('createGroup', { token: annie.token, body: { name: 'Posse' } });
    // A Sunday, so the next day is of another week.
    const date = '2026-03-15';
    const round = dailyRound(findGame('rally'), date);
    const [first, second] = [1, 2].map((hands) => drivenRun(round.options, { hands, seed: round.seed }));
    const attempt = (body, day = date) => ({ token: annie.token, date: day, body });

    api.clock.now = Date.parse(`${date}T00:00+14:00`) - MINUTE;
    expect(await api.refusal('sendDailyTry', attempt(first))).toBe('422 wrongDate');
    api.clock.now = Date.parse('2026-03-16T09:00Z');
    expect(await api.refusal('sendDailyTry', attempt(first, '2026-03-16'))).toBe('422 wrongRound');
    const taken = await api.ask('sendDailyTry', attempt(first));
    expect(await api.ask('sendDailyTry', attempt(first))).toEqual(taken);
    expect(await api.refusal('sendDailyTry', attempt(second))).toBe('409 notFirstTry');
    const demo = runOf('rally', round.options, round.seed);
    expect(await api.refusal('sendDailyTry', { ...attempt(demo), token: bill.token })).toBe('422 computerPlayed');

    const table = (query) => api.ask('getDailyTable', { token: annie.token, code, query });
    const { time } = first.result.races[0].rows.find(({ character }) => character === 'sheriff');
    expect((await table({ date })).rows[0].tries).toEqual([{ date, game: 'rally', score: time, place: 1, points: 1 }]);
    expect((await table()).rows[0].tries).toEqual([]);
    api.clock.now += 15 * DAY;
    expect(await api.refusal('sendDailyTry', attempt(first))).toBe('422 wrongDate');
  });

  it('B4: is kept without the name that is in it, which has passed no filter', async () => {
    const { api, annie, send } = await withTwo();
    const { all } = await send(annie, { ...run, player: '<b>Kid</b>' });
    const { body, headers } = await api.attempt('getEntryRun', all);
    expect(unpackRun(body.packed)).toEqual({ ...run, player: '' });
    expect(headers.get('Cache-Control')).toContain('max-age');
  });
});
