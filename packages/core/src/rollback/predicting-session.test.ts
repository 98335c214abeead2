import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createAuthority, createPredictingSession, createRandom, encodeMessage, recordRun, verify } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';
import { horn, move, randomLog, walkers } from '../testing/plain-game.ts';
import { createRoom } from '../testing/room.ts';

const HOUR = 3_600_000;
const horns = (events) => events.filter(({ type }) => type === 'horn').map(({ value }) => value);

/** Two players, two seconds into a game. */
function duel(link?, options?) {
  const room = createRoom({ options });
  const [ann, bob] = [room.join([0], link), room.join([1], link)];
  room.run(2000);
  return { room, ann, bob };
}

describe('the link decides nothing', () => {
  const inputs = randomLog(5, 500).map((action) => ({ ...action, step: action.step + 250, at: action.at + 2000 }));

  test.each([
    ['20 ms', { ping: 20 }, { ping: 20 }],
    ['250 ms', { ping: 250 }, { ping: 250 }],
    ['20 against 250 ms, with jitter', { ping: 20, jitter: 10 }, { ping: 250, jitter: 30 }],
    ['clocks an hour out', { ping: 20, skew: HOUR }, { ping: 250, skew: -HOUR }],
  ])('at %s, every input has the step and time that it would have offline', (_, ...links) => {
    const room = createRoom({ options: { length: 7000 } });
    const pages = links.map((link, player) => room.join([player], link));
    for (const { at, player, value } of inputs) pages[player].plan(at, move(value, player));
    room.run(7500);
    expect(room.authority.actions).toEqual(inputs);
    for (const { session } of pages) expect([session.result, session.desyncs]).toEqual([room.authority.result, 0]);
  });

  test('of two presses at one time, the quicker link does not go first', () => {
    const room = createRoom();
    for (const [player, ping] of [250, 20].entries()) room.join([player], { ping }).plan(2000, horn(1, player));
    const early = room.authority.connect([2], () => {});
    room.run(1500);
    early.receive(encodeMessage({ kind: 'command', number: 0, at: 2000, ...horn(1, 2) }), room.now);
    room.run(1000);
    expect(room.authority.actions.map(({ player }) => player)).toEqual([0, 1, 2]);
  });

  test('a release with an older stamp still follows its press', () => {
    const { room, ann } = duel();
    ann.send(move(1));
    ann.session.send(move(0), room.now - 20);
    room.run(200);
    expect(room.authority.actions.map(({ value }) => value)).toEqual([1, 0]);
  });

  test('a page that stalls for 700 ms is in time again from its next frame', () => {
    const { room, ann } = duel({ ping: 250 });
    ann.isHidden = true;
    room.run(700);
    ann.isHidden = false;
    ann.plan(2900, move(1));
    room.run(1000);
    expect(room.authority.actions).toEqual([{ step: 362, at: 2900, ...move(1) }]);
  });
});

describe('the clock', () => {
  const leadOf = (room, page) => page.session.time - room.now;

  test('follows a changing delay, never more than a tenth fast or slow', () => {
    const { room, ann } = duel();
    for (const ping of [300, 40]) {
      ann.ping = ping;
      let { time } = ann.session;
      room.run(8000, () => {
        if (ann.session.time !== time) expect(Math.abs(ann.session.time - time - 16)).toBeLessThan(1.61);
        ({ time } = ann.session);
      });
      expect(leadOf(room, ann)).toBeGreaterThan(ping / 2);
      expect(leadOf(room, ann)).toBeLessThan(ping / 2 + 32);
    }
  });

  test.each([HOUR, -HOUR, 600, -600])('is right again within two seconds of jumping by %i', (jump) => {
    const { room, ann } = duel({ ping: 100 });
    ann.skew += jump;
    room.run(2000);
    expect(Math.abs(leadOf(room, ann) - 66)).toBeLessThan(16);
  });

  test('runs no further ahead for one hiccup, and at most 100 ms further for several', () => {
    const { room, ann } = duel({ ping: 100 });
    const { put } = ann.up;
    for (const most of [82, 182, 182]) {
      // The next ping is held up for 600 ms on its way there.
      ann.up.put = (bytes, now) => (ann.up.put = put)(bytes, now + 600);
      room.run(1100, () => expect(leadOf(room, ann)).toBeLessThan(most));
    }
  });
});

describe('events', () => {
  test('one’s own is fresh in the next frame, and confirmed later', () => {
    const { room, ann, bob } = duel({ ping: 250 });
    ann.send(horn());
    room.run(32);
    expect([horns(ann.fresh), ann.confirmed, bob.fresh]).toEqual([[1], [], []]);
    room.run(500);
    for (const page of [ann, bob])
      expect([page.fresh, page.confirmed, page.withdrawn]).toEqual([room.events, room.events, []]);
  });

  /** Bob walks at 1 from 2,200, so Ann guesses the gate at 3,000. He changes speed too late for her to know. */
  function nearGate(speed, link?) {
    const { room, ann, bob } = duel({ ping: 250, ...link });
    bob.plan(2200, move(1, 1));
    bob.plan(2960, move(speed, 1));
    bob.plan(3100, move(0, 1));
    room.run(1500);
    return ann;
  }

  test('one that a rollback moves sounds once, and is confirmed at its true time', () => {
    const { fresh, confirmed, withdrawn } = nearGate(2);
    expect([fresh, confirmed, withdrawn]).toMatchObject([[{ gate: 1, time: 3000 }], [{ gate: 1, time: 2984 }], []]);
  });

  test('one that was guessed wrongly is withdrawn, as the same object', () => {
    const { fresh, confirmed, withdrawn } = nearGate(0);
    expect([fresh, confirmed, withdrawn]).toMatchObject([[{ gate: 1 }], [], [{ gate: 1 }]]);
    expect(withdrawn[0]).toBe(fresh[0]);
  });

  test.each([{ tolerance: 8 }, { identify: ({ time }) => time }])(
    'what counts as the same can be set: %o',
    (option) => {
      expect(nearGate(2, option)).toMatchObject({
        fresh: [{ time: 3000 }, { time: 2984 }],
        withdrawn: [{ time: 3000 }],
      });
    },
  );

  test('a burst of like events that all come late sounds once each', () => {
    const { room, ann } = duel({ ping: 100 });
    ann.ping = 300;
    for (let shot = 0; shot < 10; shot++) ann.plan(2100 + 40 * shot, horn());
    room.run(1500);
    expect(room.authority.actions.some(({ step, at }) => step > at / 8)).toBe(true);
    expect([ann.fresh.length, ann.confirmed.length, ann.withdrawn]).toEqual([10, 10, []]);
  });

  test('a guessed finish gives no result, and play goes on', () => {
    const { room, ann, bob } = duel({ ping: 250 }, { goal: 100 });
    let wasGuessed = false;
    bob.plan(2200, move(1, 1));
    bob.plan(2960, move(0, 1));
    room.run(2000, () => {
      wasGuessed ||= ann.game.result() !== undefined;
      expect(ann.session.result).toBeUndefined();
    });
    ann.send(move(50));
    room.run(500);
    expect([wasGuessed, ann.session.result.places, ann.session.steps]).toEqual([true, [100, 95], room.authority.steps]);
  });
});

describe('catching up', () => {
  test('a tab hidden for two minutes keeps up without frames, and plays nothing old', () => {
    const { room, ann, bob } = duel();
    ann.isHidden = true;
    for (const at of [3000, 60_000, 121_000, 123_000]) bob.plan(at, horn(at, 1));
    room.run(120_000);
    expect(room.authority.steps - ann.session.steps).toBeLessThan(260);
    ann.isHidden = false;
    room.run(2000);
    expect([horns(ann.fresh), horns(ann.confirmed)]).toEqual([[123_000], [123_000]]);
  });

  test('a game that ended in a hidden tab gives its result, and no sound', () => {
    const { room, ann, bob } = duel({}, { length: 3000 });
    ann.isHidden = true;
    bob.plan(2990, horn(1, 1));
    room.run(9000);
    ann.isHidden = false;
    room.run(16);
    expect([ann.session.result.places, ann.fresh, ann.confirmed]).toEqual([[0, 0], [], []]);
  });

  test('in a cut the game stops a second on; after it, nothing is old, lost, doubled or stuck', () => {
    const { room, ann, bob } = duel({ ping: 100 });
    ann.send(move(1));
    room.run(60);
    // The press has arrived, but not its answer. The horn never arrives.
    ann.send(horn(5));
    ann.cut();
    bob.plan(5000, horn(6, 1));
    room.run(2000);
    const { stepsRun } = ann.game;
    room.run(8000, () => ann.send(move(room.now % 7)));
    ann.send(move(0));
    expect([ann.session.waiting, ann.session.steps - ann.session.confirmedSteps]).toEqual([true, 125]);
    expect(ann.game.stepsRun).toBe(stepsRun);
    ann.connect();
    room.run(500);
    expect(room.authority.actions.map(({ value }) => value)).toEqual([1, 6, 5, 0]);
    expect([ann.session.waiting, ann.game.state.places, ann.refusals]).toEqual([false, room.game.state.places, []]);
    expect(horns(ann.fresh)).not.toContain(6);
  });

  test('a gap of 2 s does not swallow a release', () => {
    const { room, ann } = duel();
    ann.send(move(1));
    room.run(100);
    ann.isBlocked = true;
    ann.send(move(0));
    room.run(2000);
    ann.isBlocked = false;
    room.run(200);
    expect([room.game.state.speeds, ann.game.state.speeds, ann.refusals]).toEqual([[0, 0], [0, 0], []]);
  });

  test('watchers who join at any moment, even after the end, see the same result and change nothing', () => {
    const room = createRoom({ options: { length: 1000 } });
    room.join([0, 1]).plan(500, move(2));
    room.pages[0].plan(504, move(3, 1));
    room.run(1200, () => room.now % 40 === 0 && room.join([]).send(move(9)));
    room.run(200);
    expect(room.authority.result.places).toEqual([63 * 2, 62 * 3]);
    for (const { session } of room.pages) expect(session.result).toEqual(room.authority.result);
  });

  test('a page that is reloaded takes its seat and plays on', () => {
    const { room, ann } = duel();
    ann.send(horn(1));
    room.run(500);
    const reloaded = room.join([0]);
    reloaded.send(horn(2));
    room.run(500);
    expect([horns(room.events), horns(reloaded.fresh), ann.connection.open]).toEqual([[1, 2], [2], false]);
  });
});

test('however often it guesses wrong, a page takes one snapshot an update at most', () => {
  const { room, ann, bob } = duel({ ping: 250 });
  const take = vi.spyOn(ann.game.snapshots, 'take');
  room.run(3200, () => room.now % 16 === 0 && bob.send(move(room.now % 5, 1)));
  expect(take.mock.calls.length).toBeGreaterThan(50);
  expect(take.mock.calls.length).toBeLessThanOrEqual(3200 / 32);
});

test('a page pings twice a second while the delay is steady, and more often once it changes', () => {
  const { room, ann } = duel();
  const sent = vi.spyOn(ann.up, 'put');
  room.run(5000);
  expect(sent.mock.calls.length).toBeLessThanOrEqual(10);
  sent.mockClear();
  ann.ping = 90;
  room.run(1500);
  expect(sent.mock.calls.length).toBeGreaterThan(6);
});

describe('a desync', () => {
  /** The page's rules go wrong in one step, each time that they run it. */
  function goWrong({ game }, at, place) {
    const { step } = game;
    game.step = (actions, time) => {
      if (time === at) game.state.places[1] = place;
      return step(actions, time);
    };
  }

  test('is found within a second and mended from a snapshot', () => {
    const { room, ann, bob } = duel();
    goWrong(ann, 2080, 42);
    room.run(1200);
    expect([ann.session.desyncs, bob.session.desyncs, ann.game.state.places]).toEqual([1, 0, [0, 0]]);
  });

  test.each([
    ['changes the result', 42],
    ['ends the game early', 1000],
  ])('that %s gives no false result', (_, place) => {
    const { room, ann } = duel({}, { length: 2500, goal: 1000 });
    goWrong(ann, 2240, place);
    room.run(1700, () => expect(ann.session.result?.places[1] ?? 0).toBe(0));
    expect([ann.session.result, ann.session.desyncs]).toEqual([room.authority.result, 1]);
  });
});

test('a refused command is undone, and the page is told why', () => {
  const room = createRoom({ allows: ({ value }) => value < 10 });
  const page = room.join([0], { ping: 200 });
  room.run(1000);
  page.send(move(100));
  room.run(1000);
  expect([page.session.refusal, page.game.state.places, page.confirmed]).toEqual(['not-allowed', [0, 0], []]);
  expect(page.withdrawn).toEqual(page.fresh);
  expect(page.fresh).not.toEqual([]);
});

test('pages in the authority’s own process, with no delay at all, stay in step', () => {
  const authority = createAuthority(walkers.start({ length: 2000 }), { step: 1000 / 60 });
  const sessions = [];
  for (let now = 0; now < 2200; now += 16) {
    if (sessions.length < 2) {
      const session = createPredictingSession(walkers.start({ length: 2000 }), (bytes) => link.receive(bytes, now));
      const link = authority.connect([sessions.length], (bytes) => session.receive(bytes));
      sessions.push(session);
    }
    for (const [player, session] of sessions.entries()) session.send(move(now % 5, player), now);
    authority.frame(now);
    for (const session of sessions) session.frame(now);
  }
  expect(authority.actions.length).toBeGreaterThan(200);
  for (const { result, desyncs } of sessions) expect([result, desyncs]).toEqual([authority.result, 0]);
});

test('over links that delay, jitter, block and cut, all agree, no command is doubled, and every event is settled', () => {
  const holds = (seed) => {
    const random = createRandom(seed);
    const options = { players: 4, length: 12_000 };
    const room = createRoom({ options, seed });
    const link = () => ({ ping: random.int(0, 400), jitter: random.int(0, 80), skew: random.between(-HOUR, HOUR) });
    const pages = [[0], [1, 2], [3], []].map((players) => room.join(players, link()));
    const lastSpeeds = [0, 0, 0, 0];
    const mend = (page) => Object.assign(page, { isHidden: false, isBlocked: false }).up ?? page.connect();
    const mishaps = [
      (page) => page.cut(),
      (page) => page.connect(),
      (page) => (page.isHidden = true),
      (page) => (page.isBlocked = true),
      (page) => (page.ping = random.int(0, 400)),
      mend,
      mend,
    ];
    room.run(9000, () => {
      const page = random.pick(pages);
      if (random.chance(0.004)) random.pick(mishaps)(page);
      if (page.players.length === 0 || !random.chance(0.03)) return;
      const player = random.pick(page.players);
      page.send(random.chance(0.5) ? horn(room.now, player) : move((lastSpeeds[player] = random.int(0, 9)), player));
    });
    pages.forEach(mend);
    room.run(4000);

    expect(verify(walkers, recordRun(walkers, options, seed, room.authority)).status).toBe('confirmed');
    expect(room.game.state.speeds).toEqual(lastSpeeds);
    expect(new Set(horns(room.events)).size).toBe(horns(room.events).length);
    const happened = new Set(room.events.map((event) => JSON.stringify(event)));
    for (const { session, game, fresh, confirmed, withdrawn } of pages) {
      expect([session.result, session.desyncs, game.state]).toEqual([room.authority.result, 0, room.game.state]);
      expect(fresh.length).toBe(confirmed.length + withdrawn.length);
      expect(confirmed.filter((event) => !happened.has(JSON.stringify(event)))).toEqual([]);
    }
  };
  fc.assert(fc.property(fc.nat(), holds), PROPERTY);
});

test('while delays jitter and change, every page hears every horn exactly once', () => {
  const holds = (seed) => {
    const random = createRandom(seed);
    const room = createRoom({ seed });
    const pages = [0, 1].map((player) => room.join([player], { ping: random.int(0, 300), jitter: random.int(0, 60) }));
    room.run(500);
    room.run(4000, () => {
      const page = random.pick(pages);
      if (random.chance(0.002)) page.ping = random.int(0, 300);
      if (random.chance(0.02)) page.send(horn(room.now, page.players[0]));
    });
    room.run(1000);
    for (const { fresh, confirmed, withdrawn } of pages) {
      expect([confirmed, withdrawn, fresh.length]).toEqual([room.events, [], room.events.length]);
    }
  };
  fc.assert(fc.property(fc.nat(), holds), PROPERTY);
});
