// What a player gets from a link: how well the others are guessed, and at what cost in bytes.
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_SEATS } from '@sundown/arcade/headless';
import { openLink } from '../link.ts';
import { gatherSix, keepPlaying, startRace, until, wholePlayer } from './players.ts';

/** Bytes of WebSocket header on a short message, and of IPv4 and TCP with time stamps on a packet. */
const HEADERS = { up: 6, down: 2, packet: 52 };
const COUNT_IN = 3000;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percentile = (sorted, share) => sorted[Math.floor(share * (sorted.length - 1))];

/** A race of six whole players for `seconds` from GO, each behind a link of its own. */
export async function raceOver(url, { ping, jitter }, seconds) {
  const links = await Promise.all(
    Array.from({ length: MOST_SEATS }, (_, seed) => openLink(url, { ping, jitter, seed })),
  );
  const clients = await gatherSix((seat) => links[seat].url);
  const players = await startRace(clients, 'red-canyon', wholePlayer);
  const stop = keepPlaying(players);
  await until(() => players[0].feed.time >= COUNT_IN);
  for (const { traffic } of links) for (const way of Object.values(traffic)) way.bytes = way.packets = 0;
  await sleep(seconds * 1000);
  stop();

  const bytesASecond = (extra) =>
    mean(
      links.map(
        ({ traffic: { up, down } }) => up.bytes + down.bytes + up.packets * extra('up') + down.packets * extra('down'),
      ),
    ) / seconds;
  const errors = players.flatMap((player) => player.errors()).sort((first, second) => first - second);
  const figures = {
    scripts: players.map(({ sent }) => sent),
    commands: mean(players.map(({ sent }) => sent.length)) / seconds,
    median: percentile(errors, 0.5),
    worst: percentile(errors, 0.95),
    payload: bytesASecond((way) => -HEADERS[way]),
    withHeaders: bytesASecond(() => HEADERS.packet),
    desyncs: players.reduce((sum, { feed }) => sum + feed.desyncs, 0),
  };
  for (const client of clients) client.leave();
  await sleep(ping + jitter);
  for (const link of links) link.close();
  return figures;
}
