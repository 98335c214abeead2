// `pnpm bench rooms`, on the built command. docs/benchmarks.md has the method.
import { FULL_PRESS, STEP } from '@sundown/arcade/headless';
import { Drive } from '@sundown/arcade/testing/people';
import { openRoom } from '../../matches/testing/play.ts';
import { freePort, startCommand, startRedis } from '../programs.ts';
import { crowd } from './crowd.ts';
import { raceOver } from './links.ts';

const RACES = 100;
const SECONDS = { link: 40, crowd: 20 };
const QUIET = ['--log-level', 'silent'];

const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

/** Runs `work` with the programs that it has handed to `own`, and stops them whatever happens. */
async function withPrograms(work) {
  const programs = [];
  try {
    return await work((program) => (programs.push(program), program.url));
  } finally {
    await Promise.all(programs.map((program) => program.stop()));
  }
}

/** In made-up time: which frame after a press first has it in the page’s own wheel. Offline, it is the first. */
function framesToTurn(ping) {
  const table = openRoom();
  const page = table.join({ ping });
  table.begin('rally');
  table.run(4000);
  const { race } = page.feed.simulation;
  let frames = 0;
  page.onFrame = () => {
    page.onFrame = () => void (frames += race.Input[race.karts()[0]].held.left ? 0 : 1);
    page.press(Drive.left, FULL_PRESS, page.now() + STEP / 2);
  };
  table.run(1000);
  return frames + 1;
}

async function measureLinks() {
  const links = [100, 250].map((ping) => ({ ping, jitter: 20 }));
  const raced = await withPrograms(async (own) => {
    const url = own(await startCommand(QUIET));
    return Promise.all(links.map((link) => raceOver(url, link, SECONDS.link)));
  });
  const row = (name, cell) => [name, ...raced.map(cell)];
  const rows = [
    ['Round trip', ...links.map(({ ping, jitter }) => `${ping} ± ${jitter} ms`)],
    ['Frames from a press to one’s own wheel turning', ...links.map(({ ping }) => framesToTurn(ping))],
    row('Error of another’s kart, median, m', ({ median }) => median.toFixed(2)),
    row('Error of another’s kart, 95th percentile, m', ({ worst }) => worst.toFixed(2)),
    row('Commands a second from a player', ({ commands }) => commands.toFixed(1)),
    row('Payload for a player, both ways, B/s', ({ payload }) => Math.round(payload)),
    row('With WebSocket, TCP and IP headers, B/s', ({ withHeaders }) => Math.round(withHeaders)),
    row('Desyncs', ({ desyncs }) => desyncs),
  ];
  return { table: { title: 'A race of six whole players', rows }, scripts: raced[0].scripts };
}

async function startTwo(own) {
  const redis = own(await startRedis());
  const start = async (port) =>
    own(await startCommand([...QUIET, '--redis', redis, '--public-url', `http://127.0.0.1:${port}/`], { port }));
  return [await start(await freePort()), await start(await freePort())];
}

/** Each gives its processes, and which of them a player asks. A room opens in the one that its first player asks. */
const SERVERS = {
  'One process': [async (own) => [own(await startCommand(QUIET))], () => 0],
  'Two on Redis': [startTwo, (race) => race % 2],
  'Two, half the players relayed': [startTwo, (race, seat) => (race + seat) % 2],
};

async function measureServers(scripts) {
  const rows = [['', 'CPU a race', 'Of it in the kernel', 'Frames within 16 ms', 'MB a further race', 'MB in all']];
  for (const [name, [start, pick]] of Object.entries(SERVERS)) {
    const { cpu, system, inTime, memory, memoryEach } = await withPrograms(async (own) => {
      const urls = await start(own);
      return crowd({ urls, urlOf: (...place) => urls[pick(...place)], races: RACES, scripts, seconds: SECONDS.crowd });
    });
    rows.push([
      name,
      percent(cpu, 2),
      percent(system),
      percent(inTime, 2),
      (memoryEach / 1e6).toFixed(2),
      Math.round(memory / 1e6),
    ]);
  }
  return { title: `${RACES} races of six`, rows };
}

export async function measureRooms() {
  const { table, scripts } = await measureLinks();
  return [table, await measureServers(scripts)];
}
