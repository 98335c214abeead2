import { FULL_PRESS } from '@sundown/arcade/headless';
import { Drive, driver } from '@sundown/arcade/testing/people';
import { describe, expect, test } from 'vitest';
import { GO, heldBy, kartOf, playing } from './testing/checks.ts';
import { FAST, SLOW, winShares } from './testing/shares.ts';

const { FULL } = process.env;
const HOUR = 3_600_000;

/** Has a page press each `[at, type, value]` when its own screen reaches that play time. */
function plan(page, presses) {
  const left = [...presses];
  page.onFrame = ({ time }) => {
    while (left[0]?.[0] <= time) {
      const [at, type, value] = left.shift();
      page.press(type, value, page.now() - (time - at));
    }
  };
}

const startBoosts = ({ events }, kart) =>
  events.filter(({ event }) => event.source === 'start' && event.kart === kart).map(({ time }) => time);

describe('N11: the same inputs', () => {
  const INPUTS = [
    [GO - 200, Drive.accelerate, FULL_PRESS],
    [GO + 900, Drive.left, FULL_PRESS],
    [GO + 1033, Drive.left, 0],
    [GO + 1500, Drive.right, FULL_PRESS],
    [GO + 1711, Drive.right, 0],
  ];

  /** Where they take the first kart in 3 s, and when it was boosted. `mishap` runs the room for a while first. */
  function drive(link, mishap) {
    const [table, page] = playing('rally', [link, {}]);
    const rally = table.simulation;
    plan(page, INPUTS);
    mishap?.(table, page);
    table.until(() => table.time >= GO + 3000);
    const kart = kartOf(rally, 0);
    return { x: rally.race.Pose.x[kart], z: rally.race.Pose.z[kart], boosts: startBoosts(table, kart) };
  }

  function stall(table, page, from) {
    table.until(() => page.feed.time >= from);
    page.isFrozen = true;
    table.run(700);
    page.isFrozen = false;
  }

  test.each([
    ['at 250 ms', SLOW],
    ['with a clock an hour out', { ...SLOW, skew: HOUR }],
    ['after a stall of 700 ms', SLOW, (table, page) => stall(table, page, GO - 1000)],
  ])('%s give the very same start as at 20 ms', (_, link, mishap) => {
    const usual = drive(FAST);
    expect(usual.boosts).toHaveLength(1);
    expect(drive(link, mishap)).toEqual(usual);
  });

  test.each([
    [-440, 1],
    [140, 1],
    [-470, 0],
    [170, 0],
  ])('in a stall of 700 ms, a press %i ms from GO still earns %i start boosts', (offset, boosts) => {
    const [table, page] = playing('rally', [SLOW, {}]);
    plan(page, [[GO + offset, Drive.accelerate, FULL_PRESS]]);
    stall(table, page, GO + offset - 60);
    table.run(1500);
    expect(startBoosts(table, kartOf(table.simulation, 0))).toHaveLength(boosts);
  });

  test('a page that dates presses back gets no second start boost', () => {
    const [table, page] = playing('rally', [FAST, {}]);
    plan(page, [[GO - 440, Drive.accelerate, FULL_PRESS]]);
    table.until(() => page.feed.time >= GO + 600);
    page.press(Drive.drift, FULL_PRESS, page.now() - (page.feed.time - GO - 140));
    table.run(1000);
    expect(startBoosts(table, kartOf(table.simulation, 0))).toHaveLength(1);
  });

  test.each([20, 250, 600])('at %i ms, a press turns one’s own wheel in the next frame', (ping) => {
    const [table, page] = playing('rally', [{ ping }, {}]);
    table.run(GO + 500);
    page.press(Drive.left, FULL_PRESS);
    table.run(16 + 8);
    expect(heldBy(page.feed.simulation, 0).left).toBe(FULL_PRESS);
  });

  // Three standard errors of an even share.
  const GAMES = 150;
  test.runIf(FULL).each(['hot-dynamite', 'bottle-alley', 'bank-job'])(
    'equal people at 20 and 250 ms share the wins of %s',
    (game) => expect(Math.abs(winShares(game, [FAST, SLOW], GAMES)[1] - 0.5)).toBeLessThan(1.5 / Math.sqrt(GAMES)),
    600_000,
  );
});

describe('N12: a page that guesses wrongly', () => {
  const count = (events, type, kart) => events.filter((event) => event.type === type && event.kart === kart).length;

  /**
   * Bob's kart nears something. Ann's page guesses that he drives on and gets there, but he has just retired, or braked.
   */
  function misguess(type, change, sound = type) {
    const race = () => playing('rally', [{ ping: 250 }, { person: driver('plain') }]);
    const isSought =
      (table) =>
      ({ event }) =>
        event.type === type && event.kart === kartOf(table.simulation, 1);
    const [rehearsal] = race();
    rehearsal.until(() => rehearsal.events.some(isSought(rehearsal)));
    const { time } = rehearsal.events.find(isSought(rehearsal));
    const [table, ann, bob] = race();
    plan(bob, [[time - 150, ...change]]);
    table.until(() => table.time > time + 200);
    const guessed = ann.feed.confirmed.result;
    table.run(1800);
    const kart = kartOf(table.simulation, 1);
    const standing = ({ race: { timing, ItemSlot } }) => [
      timing.Racer.passed[kart],
      timing.Racer.place[kart],
      ItemSlot[kart].item,
    ];
    const [heard, happened] = [ann, table].map(({ events }) =>
      count(
        events.map(({ event }) => event),
        sound,
        kart,
      ),
    );
    const [shown, shownAt] = [standing(ann.feed.simulation), ann.feed.time];
    table.until(() => table.time >= shownAt);
    expect([shown, guessed]).toEqual([standing(table.simulation), undefined]);
    return { heard, confirmed: count(ann.confirmedEvents, sound, kart), happened };
  }

  test.each(FULL ? ['checkpoint', 'lap', 'finish'] : ['checkpoint'])(
    'of a %s that never comes confirms nothing',
    (type) => {
      expect(misguess(type, [Drive.retire, 1])).toEqual({ heard: 1, confirmed: 0, happened: 0 });
    },
  );

  test.runIf(FULL).each(['checkpoint', 'lap', 'finish'])('of when a %s comes plays it once', (type) => {
    expect(misguess(type, [Drive.brake, FULL_PRESS])).toEqual({ heard: 1, confirmed: 1, happened: 1 });
  });

  test('of when and which crate breaks has the server’s item, and announces it once', () => {
    expect(misguess('crate', [Drive.brake, FULL_PRESS], 'item-ready')).toEqual({ heard: 1, confirmed: 1, happened: 1 });
  });
});
