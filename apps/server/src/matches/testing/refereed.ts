import { FULL_PRESS, judge } from '@sundown/arcade/headless';
import { SHOWN } from '@sundown/core';
import { expect } from 'vitest';
import { hostMatch } from '../match.ts';
import { games, openRoom, runOf } from './play.ts';

export const FULL = Boolean(process.env.FULL);
export const PICK = 0;
export const PEEK = 1;
/** Milliseconds from the first frame of a timing trick to its moment, as the manual gives them. */
const MOMENTS = { countdown: 3000, coin: 1700, noon: 2400 };

const { cues } = games.find(({ id }) => id === 'quick-draw').room.referee;

export const eventsOf = ({ events }, type) => events.flatMap(({ event }) => (event.type === type ? event : []));

/** As a board will use a match: one person, with no computer to fill the seats. Later pages watch. */
function createRoomOfOne({ games: loaded, newSeed }) {
  const members = [];
  let match;
  let programme;
  let owed = true;
  return {
    join({ name }, socket) {
      members.push(socket);
      socket.notify({ kind: 'welcome', member: name });
      const requests = {
        programme: (request) => ({ programme } = request),
        start() {
          const player = { id: name, name, member: name, seat: { character: 'sheriff' } };
          const game = loaded.find(({ id }) => id === programme.game);
          match = hostMatch(game, programme.options, [player], newSeed());
        },
        attach: () => match.attach(name, socket.transmit),
      };
      return {
        request: (request) => requests[request.kind]?.(request),
        receive: (bytes, now) => match.receive(name, bytes, now),
        drop: () => match.detach(name),
      };
    },
    frame(now) {
      if (match?.isAttached(match.info.players[0].member)) match.frame(now);
      if (!match?.result || !owed) return;
      owed = false;
      members[0].notify({ kind: 'run', packed: match.pack(), seats: [0] });
    },
    describe: () => ({
      players: [],
      match: match?.info,
      phase: match?.isAttached(match.info.players[0].member) ? 'playing' : 'briefing',
    }),
  };
}

export const openRoomFor = (mode, seed, pageSeed = seed) =>
  openRoom(seed, { pageSeed, ...(['solo', 'classic'].includes(mode) && { create: createRoomOfOne }) });

/**
 * A page's settings, for people who fire so many milliseconds after their own screen has shown their cue: one figure
 * for each seat at it. `onCue` is told of each, just after its report.
 */
export function gunslinger(reactions, { onCue, ...settings } = {}) {
  const reported = new Set();
  let shots = [];
  function onFrame(feed) {
    const { state } = feed.simulation;
    const now = this.now();
    for (const [index, player] of feed.localSeats.entries()) {
      for (const value of cues.unshown(feed.simulation, player)) {
        if (reported.has(`${player} ${value}`)) continue;
        reported.add(`${player} ${value}`);
        feed.send({ player, type: SHOWN, value }, now);
        const type = state.Figure?.lane[state.Cue.id.indexOf(value)] ?? 0;
        shots.push({ player, type, stamp: now + (MOMENTS[state.flow.trick] ?? 0) + [reactions].flat()[index] });
        onCue?.(this);
      }
    }
    for (const { player, type, stamp } of shots)
      if (stamp <= now) feed.send({ player, type, value: FULL_PRESS }, stamp);
    shots = shots.filter(({ stamp }) => stamp > now);
  }
  return { ...settings, onFrame };
}

/** The cards' faces, by place, as a copy of the game has them. */
export const facesIn = ({ table }) => table.Card.face.filter(Boolean);

/** A page's settings, for someone who forgets nothing, and picks `pace` ms after their screen has let them. */
export function cardPlayer(pace, settings = {}) {
  const known = new Map();
  let heard = 0;
  let first;
  let sent;
  let readyAt;
  function onFrame(feed) {
    const { table, seating } = feed.simulation;
    const [seat] = feed.localSeats;
    for (const { event } of this.events.slice(heard)) {
      if (event.type === 'flipped') {
        known.set(event.place, event.face);
        first = first === undefined ? event.place : undefined;
        sent = readyAt = undefined;
      }
      if (event.type === 'matched') for (const place of event.places) known.set(place, undefined);
    }
    heard = this.events.length;
    const isOwnTurn = table.Seat.index[table.state.toMove] === seat && !seating.isComputer[seat];
    if (!isOwnTurn || sent !== undefined || feed.isWaiting || feed.confirmed.result) return;
    readyAt ??= this.now() + pace;
    if (this.now() < readyAt) return;
    const places = [...facesIn(feed.simulation).keys()].filter((place) => place !== first);
    const twinOf = (card) =>
      places.find((place) => place !== card && known.get(card) && known.get(place) === known.get(card));
    const sure = first === undefined ? places.find((place) => twinOf(place) !== undefined) : twinOf(first);
    sent = sure ?? places.find((place) => !known.has(place));
    feed.send({ player: seat, type: PICK, value: sent }, readyAt);
  }
  return { ...settings, onFrame };
}

/** Plays to the end. Every page must have the server's result, and the whole run must be confirmed, for every seat. */
export async function finishAndJudge(table) {
  table.finish();
  const run = runOf(table.pages[0]);
  for (const { feed } of table.pages) expect(feed.confirmed.result).toEqual(run.result);
  expect(await judge({ ...run, seat: undefined })).toMatchObject({ status: 'confirmed' });
  return run;
}
