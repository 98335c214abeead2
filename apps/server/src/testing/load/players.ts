// Headless players for the benchmark, all on the real client.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_SEATS, seatsOfMember, STEP } from '@sundown/arcade/headless';
import { createRoomFeed, joinRoom } from '@sundown/arcade/online';
import { driver } from '@sundown/arcade/testing/people';
import { createRandom, decodeMessage, encodeMessage } from '@sundown/core';
import { playFor } from '../../matches/testing/page.ts';
import { games } from '../../matches/testing/play.ts';

const rally = games.find(({ id }) => id === 'rally');
const PATIENCE = 60_000;
/** As a page on a steady link does. */
const PING_EVERY = 500;
/** How far ahead of the server a light player dates its commands. */
const LEAD = 60;

export async function until(isSo) {
  for (const start = performance.now(); !isSo(); await sleep(20))
    if (performance.now() - start > PATIENCE) throw new Error(`Still not so: ${isSo}`);
}

/** Six players in a new room, each by the address that `urlOf(seat)` gives. */
export async function gatherSix(urlOf) {
  const enter = (seat, room) =>
    joinRoom(new URL(urlOf(seat)), { room, key: randomUUID(), name: 'Kid', isWatcher: false });
  const clients = [await enter(0, { kind: 'new' })];
  while (clients.length < MOST_SEATS)
    clients.push(await enter(clients.length, { kind: 'code', code: clients[0].state.value.code }));
  return clients;
}

/** Starts a race, and gives a player for each client, made by `seat(client, match, seat)`. */
export async function startRace(clients, track, seat) {
  clients[0].send({ kind: 'programme', programme: { kind: 'game', game: rally.id, options: { track } } });
  clients[0].send({ kind: 'start' });
  await until(() => clients.every(({ state }) => state.value.phase === 'briefing'));
  return clients.map((client) => {
    const { match } = client.state.value;
    const [own] = seatsOfMember(match.players, client.member.value);
    client.send({ kind: 'ready', player: match.players[own].id, isReady: true });
    return seat(client, match, own);
  });
}

/** Predicts, and drives by what it sees. Every other one taps like a novice, and the rest correct thirty times a second. */
export function wholePlayer(client, match, seat) {
  const feed = createRoomFeed({
    game: rally,
    match,
    localSeats: [seat],
    attach: (hear) => client.attach(match.id, hear),
  });
  const { simulation } = feed;
  const send = feed.send.bind(feed);
  const { race } = simulation;
  const step = simulation.step.bind(simulation);
  const places = () => race.karts().map((kart) => [race.Pose.x[kart], race.Pose.z[kart]]);
  /** By play time. The last run of a confirmed step is the true one. */
  const truth = new Map();
  const shown = new Map();
  const sent = [];
  let reached = 0;
  simulation.step = (actions, time) => {
    const events = step(actions, time);
    truth.set((reached = time), places());
    return events;
  };
  feed.send = (command, stamp) => {
    sent.push({ ...command, at: feed.time });
    send(command, stamp);
  };
  const drive = playFor(feed, seat, driver(seat % 2 ? 'drifter' : 'novice'), createRandom(seat));
  const missOf = (guess, time, kart) => Math.hypot(...guess.map((value, axis) => value - truth.get(time)[kart][axis]));

  return {
    feed,
    sent,
    frame(now) {
      feed.frame(now);
      if (feed.isWaiting) return;
      if (race.state.time > 0) shown.set(reached, places());
      drive(now);
    },
    /** In metres, for each other kart in each frame. */
    errors: () =>
      [...shown]
        .filter(([time]) => time <= feed.confirmed.steps * STEP)
        .flatMap(([time, guesses]) =>
          guesses.flatMap((guess, kart) => (kart === seat ? [] : missOf(guess, time, kart))),
        ),
  };
}

/** Runs no rules, but sends the pings and, over and over, the commands of a whole player's `sent`. */
export const lightPlayer = (scripts) => (client, match, seat) => {
  const script = scripts[seat];
  /** From this clock to the server's play time. */
  let offset;
  let [pingedAt, seen, number, next, lapped] = [-Infinity, 0, 0, 0, 0];
  let isSeated = false;
  const PONG = encodeMessage({ kind: 'pong', sent: 0, arrived: 0 })[0];
  const link = client.attach(match.id, (bytes) => {
    isSeated = true;
    if (bytes[0] !== PONG) return;
    const { sent, arrived } = decodeMessage(bytes);
    offset = Math.min(offset ?? Infinity, arrived - sent);
    seen = Math.floor(arrived / STEP);
  });

  return {
    frame(now) {
      if (isSeated && now - pingedAt >= PING_EVERY)
        link.transmit(encodeMessage({ kind: 'ping', sent: Math.round((pingedAt = now)), seen }));
      const at = Math.round(now + offset + LEAD);
      while (script[next].at + lapped <= at) {
        link.transmit(encodeMessage({ ...script[next], kind: 'command', number: number++, at }));
        next = (next + 1) % script.length;
        if (next === 0) lapped += script.at(-1).at;
      }
    },
  };
};

/** Gives every player in the list, which may grow, sixty frames a second. Returns a function that stops it. */
export function keepPlaying(players) {
  const timer = setInterval(() => players.forEach((player) => player.frame(performance.now())), 1000 / 60);
  return () => clearInterval(timer);
}
