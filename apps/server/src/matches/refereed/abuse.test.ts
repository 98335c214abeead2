// N10 for refereed games.
import { FULL_PRESS, HAND_OVER, isAboutSeats } from '@sundown/arcade/headless';
import { createRandom, PAUSE, SHOWN } from '@sundown/core';
import { expect, test } from 'vitest';
import { cardPlayer, eventsOf, finishAndJudge, FULL, gunslinger, openRoomFor, PICK } from '../testing/refereed.ts';

const encode = (value) => new TextEncoder().encode(JSON.stringify(value));

/** The second page answers the referee as a true one does, and also sends whatever `forge` makes of each answer. */
function withForger(game, options, honest, forge, seed = 1) {
  const table = openRoomFor(options, seed);
  table.join(honest);
  const forger = table.join({
    tamper(bytes) {
      if (isAboutSeats(bytes)) return bytes;
      const [seen, at] = JSON.parse(new TextDecoder().decode(bytes));
      for (const forged of forge(seen, at)) forger.transmit(forged instanceof Uint8Array ? forged : encode(forged));
      return bytes;
    },
  });
  table.begin(game, options);
  return table;
}

test('nothing is logged for another’s seat, for the referee’s own types, or from what is malformed', async () => {
  const table = withForger('quick-draw', { mode: 'duel' }, gunslinger(260), (seen, at) => [
    [seen, at, 0, 0, FULL_PRESS],
    [seen, at, 1, HAND_OVER, 1],
    [seen, at, 1, PAUSE, 0],
    [seen, at, 1, SHOWN, 99],
    [seen, at, 1, 1, FULL_PRESS],
    [seen, at + 0.5, 1, 0, FULL_PRESS],
    [seen + 1e6, at, 1, 0, FULL_PRESS],
    [seen, at, '1', 0, FULL_PRESS],
    { length: 5 },
    new Uint8Array(4000),
  ]);
  const { result, actions } = await finishAndJudge(table);
  expect(result.rounds.map(({ times }) => times)).toEqual(Array(3).fill([260, null]));
  expect(actions.filter(({ type }) => type !== SHOWN)).toMatchObject(Array(3).fill({ player: 0, type: 0 }));
});

test('a pick out of turn, or of no card, turns nothing', () => {
  // With this seed the first seat opens.
  const table = withForger('pairs', { mode: 'versus' }, {}, (seen, at) => [[seen, at, 1, PICK, 2]], 2);
  table.run(1000);
  for (const place of [-1, 16]) table.pages[0].press(PICK, place);
  table.run(1000);
  expect(table.events).toEqual([]);
  table.pages[0].press(PICK, 15);
  table.run(100);
  expect(eventsOf(table, 'flipped')).toMatchObject([{ place: 15 }]);
});

test('a page that floods, and never lets its clock run, can’t stop the game or swamp the others', async () => {
  let received = 0;
  const honest = gunslinger(260, { onBytes: (bytes) => (received += bytes.length) });
  const table = withForger('quick-draw', { mode: 'duel' }, honest, (seen) =>
    Array(20).fill([seen, 0, 1, 0, FULL_PRESS]),
  );
  const forger = table.pages[1];
  const { tamper, onFrame } = forger;
  forger.tamper = (bytes) => (
    tamper(bytes),
    isAboutSeats(bytes) ? bytes : encode([JSON.parse(new TextDecoder().decode(bytes))[0], 0])
  );
  // Each return would otherwise be waited for anew.
  forger.onFrame = (feed) => (table.now() % 1024 < 16 && forger.connect(), onFrame?.(feed));
  const start = table.now();
  const { result, steps } = await finishAndJudge(table);
  const took = table.now() - start - 1500;
  expect(result.rounds.map(({ times }) => times[0])).toEqual(Array(result.rounds.length).fill(260));
  expect(took).toBeLessThan(2 * 8 * steps + 5000);
  expect(received / (took / 1000)).toBeLessThan(1000);
});

test.each(
  [
    ['quick-draw', 'duel', () => gunslinger(260)],
    ['quick-draw', 'tricks', () => gunslinger(260)],
    ['pairs', 'versus', () => cardPlayer(200)],
  ].slice(FULL ? 0 : -1),
)('whatever one page sends in %s, %s, the other plays on to a run that is confirmed', async (game, mode, honest) => {
  for (let seed = 1; seed <= (FULL ? 12 : 1); seed++) {
    const random = createRandom(seed, 'forger');
    const near = (value, spans) => value + random.pick(spans) * random.int(-1, 1);
    const forge = (seen, at) =>
      Array.from({ length: random.pick([0, 0, 1, 3]) }, () =>
        random.chance(0.1)
          ? Uint8Array.from({ length: random.int(0, 20) }, () => random.int(0, 254))
          : [
              near(seen, [0, 0, 0, 1]),
              near(at, [0, 5, 140, 900, 3000, ...(seed % 3 ? [] : [2 ** 52])]),
              random.pick([1, 1, 1, 0, 7]),
              random.pick([0, 0, SHOWN, SHOWN, 1, HAND_OVER]),
              random.pick([FULL_PRESS, random.int(-1, 16)]),
            ],
      );
    const table = withForger(game, { mode, size: 'easy' }, honest(), forge, seed);
    const { result } = await finishAndJudge(table);
    expect(eventsOf(table.pages[0], 'void').filter(({ seat }) => seat === 0)).toEqual([]);
    for (const { times } of result.rounds ?? []) expect([260, null]).toContain(times[0]);
  }
});
