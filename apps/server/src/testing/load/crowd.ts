// What many races cost a server, by its own /metrics.
import { setTimeout as sleep } from 'node:timers/promises';
import { gatherSix, keepPlaying, lightPlayer, startRace, until } from './players.ts';

/** So many races warm each process up, and the memory of the rest is counted from there. */
const FIRST_RACES = 10;
/** Milliseconds for the last race to get under way. */
const SETTLING = 6000;
/** Milliseconds between two races' starts. */
const STAGGER = 50;

/** Gives a function that reads a figure, added up over the processes. */
export async function readMetrics(urls) {
  const texts = await Promise.all(urls.map(async (url) => (await fetch(new URL('metrics', url))).text()));
  const lines = texts.flatMap((text) => text.split('\n'));
  return (name) =>
    lines.reduce((sum, line) => sum + (line.startsWith(`${name} `) ? Number(line.slice(name.length)) : 0), 0);
}

/** `races` of six light players, shared out over the processes at `urls`. `urlOf(race, seat)` says which a player asks. */
export async function crowd({ urls, urlOf, races, scripts, seconds }) {
  const [clients, players] = [[], []];
  const stop = keepPlaying(players);

  async function fillTo(count) {
    const first = clients.length;
    // All gather before any starts, or the first races would end before the last had begun.
    for (let race = first; race < count; race++) clients.push(await gatherSix((seat) => urlOf(race, seat)));
    for (const six of clients.slice(first)) {
      void startRace(six, 'red-canyon', lightPlayer(scripts)).then((racing) => players.push(...racing));
      await sleep(STAGGER);
    }
    await until(() => clients.every(([{ state }]) => state.value.phase === 'playing'));
    await sleep(SETTLING);
    return readMetrics(urls);
  }

  const few = await fillTo(FIRST_RACES);
  const before = await fillTo(races);
  const start = performance.now();
  await sleep(seconds * 1000);
  const after = await readMetrics(urls);
  const elapsed = (performance.now() - start) / 1000;
  stop();
  for (const client of clients.flat()) client.leave();

  const rise = (name) => after(name) - before(name);
  const memory = 'process_resident_memory_bytes';
  const frames = rise('sundown_frame_lateness_seconds_count');
  if (after('sundown_rooms_playing') !== races) throw new Error('Some races did not last');
  return {
    cpu: rise('process_cpu_seconds_total') / elapsed / races,
    system: rise('process_cpu_system_seconds_total') / rise('process_cpu_seconds_total'),
    inTime: rise('sundown_frame_lateness_seconds_bucket{le="0.016"}') / frames,
    memory: after(memory),
    memoryEach: (after(memory) - few(memory)) / (races - FIRST_RACES),
  };
}
