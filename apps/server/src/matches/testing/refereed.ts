import { findBoard, FULL_PRESS, judge, unpackRun } from '@sundown/arcade/headless';
import { SHOWN } from '@sundown/core';
import { expect } from 'vitest';
import { createRoom } from '../../rooms/room.ts';
import { games, openRoom, runOf } from './play.ts';

export const FULL = Boolean(process.env.FULL);
export const PICK = 0;
export const PEEK = 1;
/** Milliseconds from the first frame of a timing trick to its moment, as the manual gives them. */
const MOMENTS = { countdown: 3000, coin: 1700, noon: 2400 };

const { cues } = games.find(({ id }) => id === 'quick-draw').room.referee;

export const eventsOf = ({ events }, type) => events.flatMap(({ event }) => (event.type === type ? event : []));

/** A ranked room for the first page. `table.entered` has the runs that it gave its board. */
export function openRankedRoom(board, seed, pageSeed = seed) {
  const entered = [];
  const enter = (packed) => new Promise(() => entered.push(unpackRun(packed)));
  const ranked = { board: findBoard(board), key: 'key-of-Page 0', enter };
  return Object.assign(openRoom(seed, { pageSeed, create: (setup) => createRoom({ ...setup, ranked }) }), { entered });
}

/** The modes for one person are played in ranked rooms. */
export function openRoomFor({ mode, size = 'normal' }, seed, pageSeed = seed) {
  const board = { solo: `pairs/solo/${size}`, classic: 'quick-draw/classic' }[mode];
  return board ? openRankedRoom(board, seed, pageSeed) : openRoom(seed, { pageSeed });
}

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
