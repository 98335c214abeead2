import { describeGame, FULL_PRESS, HAND_OVER, LIMITS } from '@sundown/arcade/headless';
import { Drive, driver, PEOPLE } from '@sundown/arcade/testing/people';
import { createRandom, encodeMessage } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { expectAgreement, GO, heldBy, playing } from './testing/checks.ts';
import { games, openRoom } from './testing/play.ts';

const { FULL } = process.env;
const robber = { person: PEOPLE['bank-job'](300) };

describe('six people', () => {
  const six = (seed) =>
    playing(
      'rally',
      Array.from({ length: 6 }, () => ({ isHidden: true })),
      { seed },
    )[0];

  test('race at once, from a grid that is drawn by lot', () => {
    const poles = new Set();
    for (let seed = 1; seed <= (FULL ? 20 : 3); seed++) {
      const { race, state } = six(seed).simulation;
      const lines = race.karts().map((kart) => race.Travel[kart].travelled);
      expect([lines.length, state.phase]).toEqual([6, 'racing']);
      poles.add(lines.indexOf(Math.max(...lines)));
    }
    expect(poles.size).toBeGreaterThanOrEqual(FULL ? 5 : 2);
  });

  test('are described as six', () => {
    const game = games.find(({ id }) => id === 'rally');
    expect(describeGame(game, { ...six(1).state().match, speed: 100 })).toContain('6 players');
  });
});

test('a race’s options name the karts and the rivals that are in it', () => {
  const table = openRoom();
  const [host] = [table.join(), table.join()];
  host.ask('addComputer');
  table.run(100);
  const [first, , rival] = table.state().players;
  host.ask('edit', { player: first.id, choices: { kart: 'bison' } });
  host.ask('edit', { player: rival.id, level: 'hard' });
  table.begin('rally');
  expect(table.state().match.options).toMatchObject({ kart: 'bison', kart2: 'mustang', level: 'hard' });
  expect(table.simulation.race.entrants.slice(0, 2).map(({ vehicle }) => vehicle)).toEqual(['bison', 'mustang']);
});

test.runIf(FULL)(
  'N7: watchers who join around GO, the finish and after it get the result, and change nothing',
  async () => {
    const alone = playing('bank-job', [robber, robber])[0].finish();
    const [table] = playing('bank-job', [robber, robber]);
    const watch = () => table.join({ isWatcher: true, ping: 20 * table.pages.length });
    for (const moment of [GO, alone.steps * 8]) {
      table.until(() => table.time >= moment - 400);
      for (let count = 0; count < 9; count++) {
        watch().isHidden = moment === GO && count > 0;
        table.run(64);
      }
    }
    table.run(5000);
    watch();
    for (const page of table.pages) page.isHidden = false;
    expect(table.finish()).toEqual(alone);
    await expectAgreement(table);
  },
);

test('N7: a watcher who attaches in any frame around a race’s GO sees the server’s race', () => {
  const [table] = playing('rally', [{ person: driver('novice') }], { computers: 2 });
  table.until(() => table.time >= GO - (FULL ? 256 : 96));
  const watchers = Array.from({ length: FULL ? 16 : 4 }, () => {
    const page = table.join({ isWatcher: true });
    page.see(table.state());
    table.run(32);
    return page;
  });
  table.run(1200);
  for (const { feed } of watchers)
    expect([feed.isWaiting, feed.desyncs, feed.time >= table.time]).toEqual([false, 0, true]);
});

describe('N10: a page that sends', () => {
  const command = (fields) => encodeMessage({ kind: 'command', number: 0, player: 1, type: 0, value: 8, ...fields });
  /** Counts on from the feed's first command, which lets go of the button. */
  const forge = (fields) => (at, count) => command({ number: count + 1, at, ...fields });
  const NONSENSE = {
    'for another seat': forge({ player: 0 }),
    'for a seat that is not there': forge({ player: 40 }),
    'far into the future': forge({ at: 1e9 }),
    'what no button can': forge({ value: 9 }),
    'of an unknown type': forge({ type: 3 }),
    'a hand-over': forge({ type: HAND_OVER, value: 1 }),
    'a pause': forge({ type: -1 }),
    'a report of a cue': forge({ type: -2 }),
    'damaged bytes': (at, count) => Uint8Array.of(count, at, 200),
  };

  function playBeside(send) {
    const [table, , pest] = playing('bank-job', [robber, {}]);
    for (let count = 0; count < 50; count++) {
      table.run(100);
      for (const bytes of send(table.time + 100, count)) pest.transmit(bytes);
    }
    table.until(() => table.time >= GO + 4000);
    const { snapshots } = table.simulation;
    return [snapshots.hash(snapshots.take()), table.pages[0].feed.desyncs];
  }

  test.each(Object.keys(NONSENSE))('%s changes nothing', (kind) => {
    expect(playBeside((...moment) => [NONSENSE[kind](...moment)])).toEqual(playBeside(() => []));
  });

  test('a press in the same way is heard, so the rest are refused for what they are', () => {
    expect(playBeside((...moment) => [forge({})(...moment)])).not.toEqual(playBeside(() => []));
  });

  test('thousands a second is put out, and the others play on', async () => {
    const [table, , pest] = playing('bank-job', [robber, {}]);
    table.run(500);
    for (let count = 0; count < 5000; count++) pest.transmit(forge({ value: count % 2 })(1000, count));
    table.run(100);
    expect(pest.closed).toBe('flood');
    pest.reload();
    table.finish();
    await expectAgreement(table);
  });

  test.runIf(FULL)(
    'all that it may, for long enough, loses its seat before the run grows too long to check',
    async () => {
      const masher = () => (time) => [0, 1].map(() => ({ type: 0, value: time % 16 ? FULL_PRESS : 0 }));
      const absent = Array.from({ length: 5 }, () => ({ loads: false }));
      const [table, page] = playing('bottle-alley', [{ person: masher }, ...absent]);
      const { actions } = table.finish();
      expect(page.status().absence).toBe('spent');
      expect(actions.filter(({ player }) => player === 0).length).toBeLessThanOrEqual(LIMITS.actionsUnasked / 6);
      await expectAgreement(table);
    },
  );

  test.each(FULL ? games : [games.find(({ id }) => id === 'hot-dynamite')])(
    'any commands, with any times, leaves everyone a run of $id that is confirmed',
    async ({ id }) => {
      const random = createRandom(1, id);
      const [table, , pest] = playing(id, [{}, { ping: 100 }]);
      pest.onFrame = () => pest.press(random.int(-11, 8), random.int(-1, 10), pest.now() + random.int(-3000, 500));
      table.finish();
      await expectAgreement(table);
    },
  );

  test('in a race, a strength that no control has is undone on its own page too', () => {
    const [table, page] = playing('rally', [{}, {}]);
    table.run(500);
    page.press(Drive.left, FULL_PRESS + 1);
    table.run(500);
    expect([heldBy(page.feed.simulation, 0).left, table.simulation.state.fault]).toEqual([0, undefined]);
  });
});
