import { FULL_PRESS, isAboutSeats } from '@sundown/arcade/headless';
import { describe, expect, test } from 'vitest';
import { openRoom } from '../testing/play.ts';
import { eventsOf, finishAndJudge, FULL, gunslinger, openRoomFor } from '../testing/refereed.ts';

function duel(pages, { seed = 1, mode = 'duel', computers = 0 } = {}) {
  const table = openRoomFor({ mode }, seed);
  for (const page of pages) table.join(page);
  table.begin('quick-draw', { mode, computers });
  return table;
}

/** Plays until its late times are in, too. */
function firstRound(table) {
  table.until(() => eventsOf(table, 'gather').length > 0);
  table.run(400);
  return table.simulation.state.flow.rounds[0];
}

/** Holds a page's link up, both ways, from `after` ms past its cue. */
const hiccup = (after, lasts) => (page) => {
  const [from, { onFrame }] = [page.now() + after, page];
  page.onFrame = (feed) => {
    page.isBlocked = page.now() >= from && page.now() < from + lasts;
    onFrame.call(page, feed);
  };
};

describe('N14: 240 ms on a slow link beats 260 ms on a fast one', () => {
  test.each([
    ['at 300 and 10 ms', {}],
    ['with jitter, and a clock that is an hour out', { jitter: 120, skew: 3_600_000.5 }],
  ])('%s', async (_, link) => {
    const table = duel([gunslinger(260, { ping: 10 }), gunslinger(240, { ping: 300, ...link })]);
    const { result } = await finishAndJudge(table);
    expect(result.rounds).toEqual(Array(3).fill({ times: [260, 240], winner: 1, rival: null }));
    // Or a slow link could hold no record, and win no award.
    expect(result.seats[1].shots).toEqual(Array(3).fill({ outcome: 'hit', reaction: 240, stalled: false }));
  });

  test.each([0, 100, 230])('with a hiccup of 900 ms that starts %i ms after the cue', (after) => {
    const table = duel([gunslinger(260, { ping: 10 }), gunslinger(240, { ping: 300, onCue: hiccup(after, 900) })]);
    expect(firstRound(table)).toMatchObject({ times: [260, 240], winner: 1 });
  });

  test('with a hiccup that holds the cue itself up', () => {
    const table = duel([gunslinger(260, { ping: 10 }), gunslinger(240, { ping: 300 })]);
    table.until(() => eventsOf(table, 'signal').length > 0);
    table.pages[1].isBlocked = true;
    table.run(1000);
    table.pages[1].isBlocked = false;
    expect(firstRound(table)).toMatchObject({ times: [260, 240], winner: 1 });
  });

  test('on a screen that draws five frames a second', () => {
    const table = duel([gunslinger(260, { ping: 10 }), gunslinger(240, { ping: 300 })]);
    Object.defineProperty(table.pages[1], 'isHidden', { get: () => table.now() % 208 >= 16 });
    expect(firstRound(table)).toMatchObject({ times: [260, 240], winner: 1 });
  });

  test('among six seats, in the Trick Duel', async () => {
    const tricks = new Set();
    for (const seed of FULL ? [1, 2, 3, 4, 5, 6] : [1]) {
      const pings = [10, 300, 40, 150, 500, 80];
      // The fastest changes from round to round, so that the match lasts for all seven.
      const reactions = pings.map(() => [0]);
      const table = duel(
        pings.map((ping, seat) => gunslinger(reactions[seat], { ping, jitter: 40 })),
        { seed, mode: 'tricks' },
      );
      const timesIn = (round) => pings.map((_, seat) => 240 + 20 * ((seat + round) % 6));
      const [rounds, expected] = [() => table.simulation.state.flow.rounds, []];
      for (let round = 0; round < (FULL ? 8 : 2); round++) {
        timesIn(round).forEach((time, seat) => (reactions[seat][0] = time));
        expected.push({ times: timesIn(round), winner: timesIn(round).indexOf(240) });
        table.until(() => eventsOf(table, 'gather').length > round);
      }
      expect(rounds()).toMatchObject(expected);
      for (const { trick } of rounds()) tricks.add(trick);
      expect(eventsOf(table.pages[0], 'void')).toEqual([]);
      if (FULL) await finishAndJudge(table);
    }
    expect(tricks.size).toBe(FULL ? 7 : 2);
  });

  test('for two people at one screen', () => {
    const table = openRoom();
    table.join(gunslinger(260, { ping: 10 }));
    table.join(gunslinger([250, 240], { ping: 300 })).ask('sit', { name: 'Cy' });
    table.run(400);
    table.begin('quick-draw', { mode: 'duel' });
    expect(firstRound(table)).toMatchObject({ times: [260, 250, 240], winner: 2 });
  });
});

test.runIf(FULL)('against computers, a slow link plays the very same match', async () => {
  const [fast, slow] = [10, 400].map((ping) => duel([gunslinger(340, { ping })], { seed: 5, computers: 2 }));
  const { result } = await finishAndJudge(slow);
  expect(result).toEqual(fast.finish().result);
  expect(new Set(result.rounds.map(({ winner }) => winner === 0)).size).toBe(2);
});

test.runIf(FULL)('in Classic, a slow link scores the same', async () => {
  const [fast, slow] = [10, 300].map((ping) => duel([gunslinger(520, { ping })], { mode: 'classic' }));
  const { result } = await finishAndJudge(slow);
  const { score, wave } = fast.finish().result;
  // Windows of 2,000, 1,500 and 1,000 ms are met, and one of 500 is missed three times.
  expect(result).toMatchObject({ score, wave, perfectWaves: 3 });
  expect(result.shots.map(({ reaction }) => reaction).slice(0, 10)).toEqual([...Array(9).fill(520), undefined]);
});

test('a shot while the signal is still on its way to that screen is a false start, heard there at once', () => {
  const table = duel([gunslinger(260, { ping: 10 }), gunslinger(240, { ping: 300 })]);
  const slow = table.pages[1];
  table.until(() => eventsOf(table, 'signal').length > 0);
  table.run(100);
  slow.press(0, FULL_PRESS);
  table.run(32);
  expect([eventsOf(slow, 'signal'), eventsOf(slow, 'falseStart')]).toEqual([[], [{ type: 'falseStart', lane: 1 }]]);
  expect(firstRound(table)).toMatchObject({ times: [expect.anything(), 'falseStart'], winner: 0 });
  expect(eventsOf(slow, 'falseStart')).toHaveLength(1);
});

test('a screen shows its own shot at once, and no other before it has had as long', () => {
  const table = duel([gunslinger(200, { ping: 10 }), gunslinger(600, { ping: 300 })]);
  firstRound(table);
  for (const [seat, { events }] of table.pages.entries()) {
    const after = (type, lane) =>
      events.filter(({ event }) => event.type === type && event.lane === lane).map(({ time }) => time - signalAt);
    const signalAt = events.find(({ event }) => event.type === 'signal').time;
    const own = [200, 600][seat];
    expect(after('fire', seat)).toEqual([expect.toSatisfy((time) => time >= own && time <= own + 32)]);
    expect(after('fire', 1 - seat)).toEqual([expect.toSatisfy((time) => time >= 200)]);
    expect(after('decided')).toEqual([expect.toSatisfy((time) => time >= 200)]);
  }
});

describe('N14: a time is void, and the whole table is told why', () => {
  /** It fires after `really` ms, and says `claim`. It may also keep its other messages back from its cue on. */
  function liar(claim, { ping, keepsQuiet = false, really }) {
    let shownAt;
    const settings = gunslinger(really, { ping });
    settings.tamper = (bytes) => {
      if (isAboutSeats(bytes)) return bytes;
      const [seen, at, ...command] = JSON.parse(new TextDecoder().decode(bytes));
      if (command[1] < 0) shownAt = at;
      else if (shownAt !== undefined && command.length === 0 && keepsQuiet) return undefined;
      const isCapped = shownAt !== undefined && at > shownAt + claim;
      const said = command[1] === 0 || isCapped ? shownAt + claim : at;
      if (command[1] === 0) shownAt = undefined;
      return new TextEncoder().encode(JSON.stringify([seen, said, ...command]));
    };
    return settings;
  }

  function expectUnexplained(table) {
    const [times, reason] = [[260, null], 'unexplained'];
    expect(firstRound(table)).toMatchObject({ times, winner: 0 });
    for (const page of table.pages) {
      expect(eventsOf(page, 'void')).toEqual([{ type: 'void', seat: 1, reason }]);
      expect(page.feed.simulation.state.flow.rounds[0].times).toEqual(times);
    }
  }

  test.each([10, 300])('if it is 200 ms faster than a link of %i ms can explain', (ping) => {
    const table = duel([gunslinger(260, { ping: 10 }), liar(240, { ping, really: 440 }), { isWatcher: true }]);
    expectUnexplained(table);
  });

  test('if it has not come yet', () => {
    expectUnexplained(duel([gunslinger(260, { ping: 10 }), liar(900, { ping: 10, really: 300 })]));
  });

  test('if the link was down for longer than anyone waits, and then the next round counts again', async () => {
    let isFirst = true;
    const onCue = (page) => isFirst && ((isFirst = false), hiccup(100, 1800)(page));
    const table = duel([gunslinger(260, { ping: 10 }), gunslinger(240, { ping: 300, onCue })]);
    table.until(() => eventsOf(table.pages[1], 'void').length > 0, 20_000);
    expect(eventsOf(table.pages[1], 'void')).toEqual([{ type: 'void', seat: 1, reason: 'late' }]);
    const { result } = await finishAndJudge(table);
    expect(result.rounds.map(({ winner }) => winner)).toEqual([0, 1, 1, 1]);
  });

  test('a page that keeps its answers back can hide over a second, but not 1.5', () => {
    const [within, past] = [1400, 1800].map((really) =>
      duel([gunslinger(260, { ping: 10 }), liar(240, { ping: 10, really, keepsQuiet: true })]),
    );
    expect(firstRound(within).winner).toBe(1);
    expect(firstRound(past).winner).toBe(0);
    expect(eventsOf(past.pages[0], 'void')).toEqual([{ type: 'void', seat: 1, reason: 'late' }]);
  });
});

test('coming back in mid-round starts no reaction anew', () => {
  const table = duel([gunslinger(900, { ping: 10 }), gunslinger(Infinity, { ping: 10 })]);
  const page = table.pages[1];
  table.until(() => eventsOf(page, 'signal').length > 0);
  table.run(200);
  page.connect();
  table.run(200);
  page.press(0, FULL_PRESS);
  expect(firstRound(table)).toMatchObject({ times: [900, null], winner: 0 });
  expect(eventsOf(page, 'void')).toMatchObject([{ seat: 1, reason: 'late' }]);
});

test.runIf(FULL)('the press that takes a seat back from the computer is no false start', () => {
  const table = duel([gunslinger(Infinity, { ping: 100 })], { mode: 'tricks', computers: 5 });
  const [page] = table.pages;
  table.until(() => page.status()?.absence === 'idle');
  const starts = eventsOf(page, 'start').length;
  table.until(() => eventsOf(page, 'start').length > starts, 20_000);
  page.press(0, FULL_PRESS);
  table.run(500);
  expect(page.status().absence).toBeUndefined();
  expect(table.simulation.state.flow.rounds.at(-1).times[0]).toBeNull();
});
