import { expect } from 'vitest';
import { judge } from '@sundown/arcade/headless';
import { openRoom, runOf } from './play.ts';

/** The play time of a first race's GO. */
export const GO = 3000;

/** A room in which play has just begun, with a page for each of `settings`. */
export function playing(game, settings, { seed = 1, ...options } = {}) {
  const table = openRoom(seed);
  const pages = settings.map((own) => table.join(own));
  table.begin(game, options);
  return [table, ...pages];
}

export const kartOf = ({ race }, seat) => race.karts()[seat];
export const heldBy = (rally, seat) => rally.race.Input[kartOf(rally, seat)].held;
export const lapOf = (rally, seat) => rally.race.timing.Racer.lap[kartOf(rally, seat)];
export const rowOf = ({ seats }, rows, seat) => rows.find(({ character }) => character === seats[seat].character);

/** Every page has the server's result and never had another state, and each player's replay is confirmed. */
export async function expectAgreement(table) {
  const result = table.simulation.result();
  expect(result).toBeDefined();
  for (const page of table.pages.filter(({ feed }) => feed)) {
    expect(page.feed.confirmed.result).toEqual(result);
    expect(page.feeds.map(({ desyncs }) => desyncs)).toEqual(page.feeds.map(() => 0));
  }
  for (const page of table.pages.filter(({ feed }) => feed?.localSeats.length > 0)) {
    const { status, reason, run } = await judge(runOf(page));
    expect({ status, reason, result: run.result }).toMatchObject({ status: 'confirmed', result });
  }
}
