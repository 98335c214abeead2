// `pnpm bench replays`, on the built command. docs/benchmarks.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_SEATS, SHARED_BOARDS, STEP, writeRunFile } from '@sundown/arcade/headless';
import { drivenRun, trialOf } from '@sundown/arcade/testing/runs';
import { clientOf } from '../../boards/testing/api.ts';
import { startPostgres } from '../../database/testing/postgres.ts';
import { startCommand } from '../programs.ts';
import { crowd, readMetrics } from './crowd.ts';

const TRIALS = Number(process.env.TRIALS ?? 160);
/** Sent first, and not timed. */
const WARM_UP = 30;
/** Requests on their way at once: enough to keep the threads busy, and in a flood more than the queue holds. */
const SENDERS = { steady: 8, flood: 96 };
const RACES = 20;
const SECONDS = 10;
/** Milliseconds that a flooding sender waits after a refusal, whatever it is told. */
const IMPATIENCE = 250;

const TRACKS = SHARED_BOARDS.flatMap(({ enteredBy, options }) => (enteredBy === 'run' ? options.track : []));

async function withServer(database, work) {
  const data = mkdtempSync(join(tmpdir(), 'sundown-bench-'));
  const server = await startCommand([
    '--log-level',
    'silent',
    ...(database ? ['--database', database] : ['--data', data]),
  ]);
  try {
    return await work(server.url);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

/** Each is another player's, and must be entered. Gives how many a second: by the clock, and by the server's CPU. */
async function enterAll(url, trials) {
  const api = clientOf(url);
  const left = [];
  for (const body of trials) left.push({ ...(await api.join('Kid')), body });
  async function keepSending() {
    while (left.length > 0) await api.ask('sendRun', left.pop());
  }
  const cpu = async () => (await readMetrics([url]))('process_cpu_seconds_total');
  const [before, start] = [await cpu(), performance.now()];
  await Promise.all(Array.from({ length: SENDERS.steady }, keepSending));
  const seconds = [(performance.now() - start) / 1000, (await cpu()) - before];
  return seconds.map((time) => (trials.length / time).toFixed(1));
}

const confirm = (url, trials) =>
  enterAll(url, trials.slice(0, WARM_UP)).then(() => enterAll(url, trials.slice(WARM_UP)));

/** A run that has been sent before is replayed in full, and then refused as a copy. */
async function startFlood(url, trials) {
  const api = clientOf(url);
  const counts = { replayed: 0, busy: 0, unavailable: 0 };
  const ending = new AbortController();
  let sent = 0;
  async function keepSending({ token }) {
    while (!ending.signal.aborted) {
      const { status, body } = await api.attempt('sendRun', { token, body: trials[sent++ % trials.length] });
      if (status === 200 || body.code === 'copied') counts.replayed++;
      else if (body.code === 'busy' || status === 429) counts.busy++;
      else if (body.code === 'unavailable') counts.unavailable++;
      else throw new Error(body.message);
      if (status >= 429) await sleep(IMPATIENCE);
    }
  }
  const players = [];
  while (players.length < SENDERS.flood) players.push(await api.join('Kid'));
  const senders = Promise.all(players.map(keepSending));
  const start = performance.now();
  return async () => {
    const rates = Object.values(counts).map((count) => (count / ((performance.now() - start) / 1000)).toFixed(1));
    ending.abort();
    await senders;
    return rates;
  };
}

export async function measureReplays() {
  const trials = Array.from({ length: WARM_UP + TRIALS }, (_, hands) =>
    writeRunFile(trialOf(hands, 'drifter', TRACKS[hands % TRACKS.length])),
  );
  const { actions } = drivenRun({ track: 'red-canyon' });
  const scripts = Array.from({ length: MOST_SEATS }, (_, player) =>
    actions.map(({ step, type, value }) => ({ player, type, value, at: step * STEP })),
  );
  async function race(url, isFlooded) {
    const stop = isFlooded && (await startFlood(url, trials));
    const { inTime } = await crowd({ urls: [url], urlOf: () => url, races: RACES, scripts, seconds: SECONDS });
    return [`${(100 * inTime).toFixed(2)}%`, ...(stop ? await stop() : [0, 0, 0])];
  }

  const confirming = [['Database', 'Entered a second', 'For each second of the server’s CPU']];
  const racing = [['', 'Frames within 16 ms', 'Replayed a second', 'Told busy', 'Told unavailable']];
  racing.push(['No flood', ...(await withServer(undefined, race))]);
  const postgres = await startPostgres();
  try {
    for (const [name, newDatabase] of Object.entries({ SQLite() {}, PostgreSQL: () => postgres.createDatabase() })) {
      confirming.push([name, ...(await withServer(await newDatabase(), (url) => confirm(url, trials)))]);
      racing.push([`A flood, on ${name}`, ...(await withServer(await newDatabase(), (url) => race(url, true)))]);
    }
  } finally {
    await postgres.remove();
  }
  return [
    { title: `${TRIALS} time trials, each of a new player`, rows: confirming },
    { title: `${RACES} races of six`, rows: racing },
  ];
}
