// Rooms come and go on the built server, whose memory and descriptors must stay flat. Usage: pnpm test:soak [minutes]
import assert from 'node:assert/strict';
import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCommand } from './programs.ts';
import { createVisits } from './visits.ts';

const minutes = Number(process.argv[2] ?? 8);
assert(minutes >= 1, 'The length is a number of minutes, from 1.');

const SAMPLES = 60;
/** How far the median of the last quarter may lie above that of the second. The first is for warming up. */
const SLACK = { heap: 1, descriptors: 2 };
/** A room that nobody came to closes within this many milliseconds. */
const UNUSED_ROOM = 22_000;
/** No more are abandoned within the time for which their places are kept. */
const MOST_ABANDONED = 5;

const PROBE = `import { getHeapCodeStatistics } from 'node:v8';
process.on('message', () => {
  gc();
  const { code_and_metadata_size, bytecode_and_metadata_size } = getHeapCodeStatistics();
  process.send({ ...process.memoryUsage(), code: code_and_metadata_size + bytecode_and_metadata_size });
});`;
const server = await startCommand([], {
  node: ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`],
  stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
});
server.child.stderr.pipe(process.stderr);

async function sample() {
  const metrics = await (await fetch(`${server.url}metrics`)).text();
  const figure = (name) => Number(new RegExp(`^${name} (.*)`, 'm').exec(metrics)?.[1] ?? 0);
  server.child.send('measure');
  const [{ heapUsed, external, rss, code }] = await once(server.child, 'message');
  const megabytes = (bytes) => Math.round(bytes / 2 ** 20 / 0.01) / 100;
  return {
    rooms: figure('sundown_rooms'),
    sockets: figure('sundown_sockets'),
    /** With buffers, and without compiled code, which grows for as long as V8 finds more to optimise. */
    heap: megabytes(heapUsed + external - code),
    code: megabytes(code),
    rss: megabytes(rss),
    /** Besides the sockets. */
    descriptors: figure('process_open_fds') - figure('sundown_sockets'),
    serverCpu: Math.round(figure('process_cpu_seconds_total')),
    clientCpu: Math.round((process.cpuUsage().user + process.cpuUsage().system) / 1e6),
  };
}

const running = new AbortController();
setMaxListeners(0, running.signal);
const visits = createVisits(new URL(server.url), running.signal);

async function repeat(way) {
  try {
    for (;;) await visits[way]();
  } catch (error) {
    if (error.name !== 'AbortError') throw error;
  }
}

const idle = await sample();
const ways = ['finish', 'finish', 'quit', 'abandon', 'dropIn', 'neverCome'];
const visiting = Promise.all(ways.map(repeat));
const samples = [];
while (samples.length < SAMPLES) {
  await sleep((minutes * 60_000) / SAMPLES);
  samples.push(await sample());
  console.log(`${((samples.length * minutes) / SAMPLES).toFixed(1)} min`, JSON.stringify(samples.at(-1)));
}
running.abort();
await visiting;
await sleep(UNUSED_ROOM);
const after = await sample();

function medianOf(quarter, name) {
  const values = samples.slice(((quarter - 1) * SAMPLES) / 4, (quarter * SAMPLES) / 4).map((taken) => taken[name]);
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

const quarters = (name) => [1, 2, 3, 4].map((quarter) => medianOf(quarter, name));
console.log(visits.tally, { idle, after });
console.table(
  Object.fromEntries(['heap', 'code', 'rss', 'descriptors', 'rooms'].map((name) => [name, quarters(name)])),
);
assert.equal(await server.stop('SIGINT'), 'SIGINT');
assert.equal(server.output.stderr, '', 'The server complained.');
assert.equal(visits.tally.desyncs, 0, 'A page’s game differed from the server’s.');
assert(after.sockets === 0 && after.rooms <= MOST_ABANDONED, 'Sockets or rooms outlived their people.');
for (const [name, slack] of Object.entries(SLACK))
  assert(medianOf(4, name) <= medianOf(2, name) + slack, `The server’s ${name} grew.`);
console.log('Flat.');
