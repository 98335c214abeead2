import { FULL_PRESS } from '@sundown/arcade/headless';
import { expect, test } from 'vitest';
import { cardPlayer, eventsOf, facesIn, finishAndJudge, FULL, openRoomFor, PEEK, PICK } from '../testing/refereed.ts';

function deal(pages, options = {}, seed = 1) {
  const table = openRoomFor({ size: 'easy', ...options }, seed);
  for (const page of pages) table.join(page);
  table.begin('pairs', { size: 'easy', ...options });
  return table;
}

const moverAt = (table) => table.simulation.table.Seat.index[table.simulation.table.state.toMove];

/** Two cards that differ, and two more. */
function missIn({ simulation }) {
  const faces = facesIn(simulation);
  const second = faces.findIndex((face) => face !== faces[0]);
  return [0, second, ...[...faces.keys()].filter((place) => place > 0 && place !== second)];
}

test('six seats play the same game on slow links as on fast ones, within 1 kB/s each', async () => {
  let bytes = 0;
  const [fast, slow] = [10, 400].map((ping) => {
    const count = (message) => ((bytes += message.length), message);
    const counted = ping > 10 && { onBytes: count, tamper: count };
    const pages = [counted, {}, {}, {}].map((more) => cardPlayer(300, { ping, jitter: ping / 4, ...more }));
    return deal([...pages, { isWatcher: true }], { size: FULL ? 'expert' : 'easy', computers: 2 });
  });
  const { result, steps } = await finishAndJudge(slow);
  expect(result.seats).toEqual(fast.finish().result.seats);
  expect(bytes / ((steps * 8) / 1000)).toBeLessThan(1000);
});

test('in Solo, the wait for each face is off the clock', async () => {
  const { result } = await finishAndJudge(deal([cardPlayer(1000, { ping: 400, jitter: 100 })], { mode: 'solo' }));
  // The clock runs from the first flip, and each of the others takes a second, to the step.
  const flips = 2 * result.moves - 1;
  expect(result.time).toSatisfy((time) => time >= 1000 * flips && time <= 1016 * flips);
});

test('in Solo, a peek counts as soon as the player’s own ring is full', () => {
  const table = deal([{ ping: 400 }], { mode: 'solo' });
  const [page] = table.pages;
  table.until(() => !page.feed.isWaiting);
  page.press(PICK, 0);
  table.until(() => eventsOf(page, 'flipped').length > 0);
  table.run(20_000);
  page.press(PEEK, FULL_PRESS);
  table.run(800);
  expect(eventsOf(page, 'glimpsed')).toHaveLength(3);
});

test('in Solo, a pick that is dated back counts when the link says that it was made', () => {
  const table = deal([{ ping: 20 }], { mode: 'solo' });
  const [page] = table.pages;
  table.run(3000);
  const pressedAt = page.feed.time;
  page.press(PICK, 0, page.now() - 2000);
  table.run(300);
  expect(pressedAt - table.simulation.table.state.firstFlipAt).toBeLessThan(150);
});

test('a pick made while a missed pair is up is kept until that turns back, and a stray third card is dropped', () => {
  const table = deal([{ ping: 40 }, { ping: 40 }]);
  table.run(300);
  const [mover, next] = [moverAt(table), 1 - moverAt(table)].map((seat) => table.pages[seat]);
  const [first, second, stray, early] = missIn(table);
  for (const place of [first, second, stray]) mover.press(PICK, place);
  table.until(() => eventsOf(next, 'turn').length > 0);
  next.press(PICK, early);
  table.run(1200);
  const flips = table.events.filter(({ event }) => event.type === 'flipped');
  expect(flips.map(({ event }) => event.place)).toEqual([first, second, early]);
  expect(flips[2].time - flips[1].time).toSatisfy((wait) => Math.abs(wait - 900) <= 8);
});

test('whoever idles is counted down for all to see, and a page that reloads finds the table as it stands', () => {
  const table = deal([{}, {}]);
  table.run(300);
  const seat = moverAt(table);
  const other = table.pages[1 - seat];
  table.pages[seat].press(PICK, 3);
  table.until(() => other.feed.statuses[seat].idleIn === 5);
  other.reload();
  table.until(() => other.feed?.isWaiting === false, 1000);
  expect(facesIn(other.feed.simulation)[3]).toBe(facesIn(table.simulation)[3]);
  expect(table.until(() => eventsOf(table, 'flipped').length === 2)).toBeLessThan(6000);
});
