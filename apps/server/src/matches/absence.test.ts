import { FULL_PRESS, HAND_OVER } from '@sundown/arcade/headless';
import { Drive, driver, PEOPLE } from '@sundown/arcade/testing/people';
import { describe, expect, test } from 'vitest';
import { SILENCE } from './stand-ins.ts';
import { expectAgreement, GO, heldBy, kartOf, lapOf, playing, rowOf } from './testing/checks.ts';
import { games, openRoom } from './testing/play.ts';
import { gunslinger } from './testing/refereed.ts';
import { FAST, winShares } from './testing/shares.ts';

const { FULL } = process.env;
const novice = { person: driver('novice') };
const PART_THROTTLE = { type: Drive.accelerate, value: 6 };
const isComputers = (table, seat) => table.simulation.seating.isComputer[seat];
const { idleAfter } = games.find(({ id }) => id === 'rally').room;

/** Whether a page's kart is within a link's lead of the server's. */
function isCaughtUp(table, { feed }) {
  const [here, there] = [feed.simulation, table.simulation].map(
    (rally) => rally.race.Travel[kartOf(rally, feed.localSeats[0])].travelled,
  );
  return !feed.isWaiting && feed.time >= table.time && Math.abs(here - there) < 10;
}

test.each([500, 2 * SILENCE])('a Retire that is pressed in a gap of %i ms counts, for that race alone', (gap) => {
  const [table, , page] = playing('rally', [novice, {}], { mode: 'cup' });
  const { race } = table.simulation;
  table.run(GO + 500);
  page.isBlocked = true;
  table.run(200);
  page.press(Drive.retire, 1);
  table.run(gap);
  page.isBlocked = false;
  table.run(1000);
  expect(race.kartsRacing()).toEqual([kartOf(table.simulation, 0)]);

  table.pages[0].press(Drive.retire, 1);
  table.until(() => table.simulation.state.races.length === 1 && table.simulation.state.phase === 'racing');
  page.isBlocked = true;
  table.run(2 * SILENCE);
  page.isBlocked = false;
  table.run(1000);
  expect(race.kartsRacing()).toHaveLength(2);
});

describe('N4: a player who drops for 10 s', () => {
  function dropAndReturn(table, page, comeBack) {
    const seat = page.feed.localSeats[0];
    const before = structuredClone([table.simulation.race.entrants[seat], table.simulation.state.races]);
    page.drop();
    table.run(10_000);
    expect([isComputers(table, seat), table.pages[0].feed.statuses[seat].absence]).toEqual([true, 'away']);
    const [returnedAt, heard] = [table.time, page.events.length];
    page[comeBack]();
    expect(table.until(() => page.feed && isCaughtUp(table, page) && !isComputers(table, seat))).toBeLessThan(2000);
    const { race, state } = page.feed.simulation;
    expect([race.entrants[seat], state.races, page.feed.localSeats]).toEqual([...before, [seat]]);
    const old = table.events.filter(({ time }) => time < returnedAt).map(({ event }) => JSON.stringify(event));
    const timed = page.events.slice(heard).filter(({ event }) => 'time' in event || 'force' in event);
    expect(timed.filter(({ event }) => old.includes(JSON.stringify(event)))).toEqual([]);
    const [heardSince, shownAt] = [page.events.length - heard, page.feed.time];
    table.until(() => table.time >= shownAt);
    expect(heardSince).toBeLessThanOrEqual(table.events.filter(({ time }) => time >= returnedAt).length);
  }

  test.each(FULL ? ['connect', 'reload'] : ['reload'])(
    'has the same kart within 2 s of a %s, and hears nothing old',
    (comeBack) => {
      const [table, , page] = playing('rally', [novice, { ...novice, ping: 150 }], { computers: 2 });
      table.run(GO + 1000);
      dropAndReturn(table, page, comeBack);
    },
  );

  test.runIf(FULL)('on lap 2 of a cup’s third race keeps their points, and the cup is confirmed', async () => {
    const [table, , page] = playing('rally', [novice, { ...novice, ping: 150 }], { mode: 'cup', computers: 2 });
    const rally = table.simulation;
    table.until(() => rally.state.races.length === 2 && rally.state.phase === 'racing' && lapOf(rally, 1) === 2);
    dropAndReturn(table, page, 'reload');
    const run = table.finish();
    expect(run.result.races.map(({ rows }) => rowOf(run, rows, 1).laps.length)).toEqual([3, 3, 3, 3]);
    await expectAgreement(table);
  });

  const tracks = games.find(({ id }) => id === 'rally').room.offers.track;
  test.runIf(FULL).each(tracks)('gains nothing: on %s a novice beats the stand-in', (track) => {
    for (const seed of [1, 2, 3]) {
      const [table, , , gone] = playing('rally', [{ person: driver('drifter') }, novice, {}], { track, seed });
      gone.drop();
      const run = table.finish();
      const [own, standIn] = [1, 2].map((seat) => rowOf(run, run.result.races[0].rows, seat).time);
      expect(standIn).toBeGreaterThan(own);
    }
  });

  test.runIf(FULL).each(['hot-dynamite', 'bottle-alley', 'bank-job'])('gains nothing in %s', (game) => {
    const [, standIn] = winShares(game, [FAST, { loads: true, isHidden: true }], 40, 400);
    expect(standIn).toBeLessThan(0.4);
  });

  test('gains nothing in a duel: a slow hand, of 450 ms, beats the stand-in', () => {
    for (const seed of [1, 2, 3]) {
      const table = openRoom(seed);
      table.join(gunslinger([450]));
      table.join({ loads: true, isHidden: true });
      table.begin('quick-draw');
      const { result, seats } = table.finish();
      expect(games.find(({ id }) => id === 'quick-draw').night.places(result, seats)).toEqual([1, 2]);
    }
  });

  test.runIf(FULL)('cannot have the race skipped from under them, until they have been gone for 15 s', () => {
    const [table, ann, bob] = playing('rally', [{}, novice]);
    table.run(GO + 200);
    ann.press(Drive.retire, 1);
    bob.drop();
    const skipAfter = (time) => {
      table.run(time);
      ann.press(Drive.skip, 1);
      table.run(200);
      return table.simulation.state.phase;
    };
    expect([skipAfter(10_000), skipAfter(5000)]).toEqual(['racing', 'over']);
  });
});

test('N5: a host whose tab is hidden for 10 s of a race is driven for, and catches up', () => {
  const [table, host, guest] = playing('rally', [novice, novice]);
  table.run(GO + 1000);
  host.isHidden = true;
  table.run(SILENCE + 100);
  expect([isComputers(table, 0), host.status().absence]).toEqual([true, 'away']);
  table.run(10_000 - SILENCE);
  expect([isCaughtUp(table, guest), isComputers(table, 1), table.state().host]).toEqual([true, false, host.id]);
  host.isHidden = false;
  expect(table.until(() => isCaughtUp(table, host) && !isComputers(table, 0))).toBeLessThan(300);
});

describe('N6: in play', () => {
  test('a guest who idles is counted down, is driven for, and has the seat back at a press', () => {
    const [table, , guest] = playing('rally', [novice, {}]);
    const shown = new Set();
    guest.onFrame = () => shown.add(guest.status()?.absence ?? guest.status()?.idleIn);
    table.until(() => isComputers(table, 1));
    expect(Math.abs(table.time - GO - idleAfter)).toBeLessThan(100);
    guest.press(Drive.left, 0);
    table.run(500);
    expect([[...shown], isComputers(table, 1)]).toEqual([[undefined, 5, 4, 3, 2, 1, 'idle'], true]);
    guest.press(Drive.brake, FULL_PRESS);
    table.run(150);
    expect([isComputers(table, 1), guest.status()]).toEqual([false, {}]);
    expect(heldBy(table.simulation, 1)).toMatchObject({ brake: FULL_PRESS, accelerate: 0, left: 0, right: 0 });
  });

  test('a page that has not loaded is driven for from the start, and takes its seat when it has', () => {
    const [table, host, late] = playing('rally', [{}, { loads: false }]);
    table.run(200);
    expect([isComputers(table, 1), host.feed.statuses]).toEqual([true, [{}, { absence: 'away' }]]);
    late.loads = true;
    table.run(400);
    expect([isComputers(table, 1), host.feed.statuses]).toEqual([false, [{}, {}]]);
  });

  test('both people at one device are driven for, and both get their seats back', () => {
    const [table, page] = playing('rally', [{ friend: 'Bob' }]);
    page.drop();
    table.run(200);
    const away = [...table.simulation.seating.isComputer];
    page.connect();
    table.run(400);
    expect([away, table.simulation.seating.isComputer].join(' ')).toBe('true,true false,false');
  });

  test.runIf(FULL)('in Hot Dynamite nobody is idle while others have the stick', () => {
    const person = PEOPLE['hot-dynamite'](300);
    const [table] = playing('hot-dynamite', [{ person }], { computers: 5 });
    expect(table.finish().actions.filter(({ type }) => type === HAND_OVER)).toEqual([]);
  });

  test.runIf(FULL)('a driver who is 30% slower finishes, and one who circles is counted out', () => {
    const slow = (place) => {
      const drive = driver('novice')(place);
      return (time) => drive(time).map((command) => (command.type === Drive.autoAccelerate ? PART_THROTTLE : command));
    };
    const dawdler = () => (time) => (time % 1000 === 0 ? [{ type: Drive.brake, value: FULL_PRESS }] : []);
    const [table] = playing('rally', [{ person: driver('drifter') }, { person: slow }, { person: dawdler }]);
    const run = table.finish();
    const [best, slower, none] = [0, 1, 2].map((seat) => rowOf(run, run.result.races[0].rows, seat).time);
    expect(slower / best).toBeGreaterThan(1.3);
    expect([none, Math.round((table.time - GO - slower) / 1000)]).toEqual([null, 90]);
  });

  test.runIf(FULL)('a cup waits 15 s at its standings for someone who is not ready, and not at all on the grid', () => {
    const [table, ...pages] = playing('rally', [{}, {}], { mode: 'cup' });
    const { state, race } = table.simulation;
    table.run(GO + 100);
    for (const page of pages) page.press(Drive.retire, 1);
    table.until(() => state.phase === 'standings');
    pages[0].press(Drive.goOn, 1);
    expect(Math.round(table.until(() => state.phase === 'racing' && race.state.time >= 0) / 1000)).toBe(15 + GO / 1000);
  });

  test.runIf(FULL).each(games)('$id ends by itself, whether all idle or all are gone', async ({ id }) => {
    for (const isHidden of [false, true]) {
      const [table, ...pages] = playing(id, [{ isHidden }, { isHidden }]);
      table.until(() => table.simulation.result(), 6 * 60_000);
      for (const page of pages) page.isHidden = false;
      table.finish();
      await expectAgreement(table);
    }
  });
});

describe('N13: a gap of 2 s', () => {
  const GAPS = {
    'that holds everything up': [(page) => (page.isBlocked = true), (page) => (page.isBlocked = false)],
    'that loses everything': [(page) => page.drop(), (page) => page.connect()],
  };

  test.each(Object.keys(GAPS))('%s swallows no release, and lets go of nothing that is held', (gap) => {
    const [table, page] = playing('rally', [{ ping: 100 }, {}]);
    const [begin, end] = GAPS[gap];
    table.run(500);
    for (const type of [Drive.left, Drive.brake, Drive.accelerate]) page.press(type, FULL_PRESS);
    table.run(200);
    begin(page);
    page.press(Drive.left, 0);
    table.run(1700);
    page.press(Drive.brake, 0);
    page.press(Drive.right, FULL_PRESS);
    table.run(300);
    expect(isComputers(table, 0)).toBe(true);
    end(page);
    table.run(600);
    for (const rally of [table.simulation, page.feed.simulation])
      expect(heldBy(rally, 0)).toMatchObject({ left: 0, brake: 0, accelerate: FULL_PRESS, right: FULL_PRESS });
  });

  test('in which the page is reloaded leaves nothing held', () => {
    const [table, page] = playing('bank-job', [{}, {}]);
    const { Button, robbers } = table.simulation.heist;
    page.press(0, FULL_PRESS);
    table.run(500);
    expect(Button.isDown[robbers[0]]).toBe(1);
    page.drop();
    table.run(2000);
    page.reload();
    table.run(500);
    expect([isComputers(table, 0), Button.isDown[robbers[0]]]).toEqual([false, 0]);
  });
});
