import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, createSession, PAUSE, SHOWN, STALL } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';

const START = 1234.567;
const RATES = [20, 30, 60, 144, 240];
const press = (value = 1) => ({ player: 0, type: 0, value });

/** A game whose events are its actions and a cue at 1,000, and whose result is all that it was fed. */
function echo(length = 4000) {
  const fed = [];
  let now = 0;
  return {
    step(actions, time) {
      now = time;
      fed.push(...actions.map((action) => ({ ...action, time })));
      return time === 1000 ? ['cue', ...actions] : actions;
    },
    result: () => (now >= length ? fed : undefined),
  };
}

function started(options?) {
  const session = createSession(echo(), options);
  session.frame(START);
  return session;
}

const logOf = (session) => session.actions.map(({ type, at, step }) => [type, at, step]);

describe.each(RATES)('at %i Hz', (hz) => {
  test('play time does not drift or slip over ten minutes', () => {
    const session = createSession(echo(Infinity));
    for (let frame = 0; frame <= 600 * hz; frame++) {
      session.frame(START + (frame * 1000) / hz);
      if (frame % hz === 0) expect(session.steps).toBe((125 * frame) / hz);
    }
    expect(session.time).toBeCloseTo(600_000, 6);
  });

  test.each([0, 100])('with jitter, a reaction of 250 that is delivered %i late is timed at 250', (late) => {
    const session = started();
    const random = createRandom(hz);
    let pressAt = Infinity;
    for (let now = START; !session.result; now += (1000 / hz) * random.between(0.5, 1.5)) {
      if (pressAt + late <= now) {
        session.send(press(), pressAt);
        pressAt = Infinity;
      }
      if (!session.frame(now).includes('cue')) continue;
      session.send({ player: 0, type: SHOWN, value: 0 }, now + 3);
      pressAt = now + 3 + 250;
    }
    const [shown, pressed] = session.actions;
    expect(pressed.at - shown.at).toBe(250);
  });
});

test('an action waits for the step that covers it, in order of time, and a late one takes the next step', () => {
  const session = started();
  session.send(press(-2_000_000_000_000), START + 16);
  session.send(press(-0), START + 15.4);
  expect(session.frame(START + 20)).toEqual([{ step: 1, at: 15, player: 0, type: 0, value: 0 }]);
  expect(session.alpha).toBeCloseTo(0.5, 9);
  session.send(press(), START + 2);
  session.frame(START + 24);
  expect(session.actions.map(({ step, at, value }) => [step, at, value])).toEqual([
    [1, 15, 0],
    [2, 2, 1],
    [2, 16, -2e12],
  ]);
});

test('a frame of 5 s counts for 500, and is logged before the presses made in the lost time', () => {
  const session = started();
  session.send(press(), START + 300);
  session.send(press(), START + 3000);
  session.frame(START + 5000);
  expect(session.time).toBeCloseTo(500, 9);
  session.send(press(), START + 4000);
  session.frame(START + 5100);
  expect(logOf(session)).toEqual([
    [0, 300, 37],
    [STALL, 500, 62],
    [0, 500, 62],
    [0, 500, 62],
  ]);
  expect(session.steps).toBe(75);
});

test.each([true, false])('ten minutes paused add no time and log one pause (frames go on: %s)', (frames) => {
  const session = started();
  session.pause(START + 100, 2);
  session.pause(START + 150, 3);
  for (let now = 200; frames && now < 600_000; now += 100) session.frame(START + now);
  session.send(press(0), START + 9000);
  expect([session.paused, Math.round(session.time)]).toEqual([true, 100]);
  session.resume(START + 600_000);
  session.send(press(), START + 90);
  session.send(press(), START + 600_020);
  session.frame(START + 600_060);
  expect(session.actions.map(({ type, at, value }) => [type, at, value])).toEqual([
    [0, 90, 1],
    [PAUSE, 100, 2],
    [0, 100, 0],
    [0, 120, 1],
  ]);
  expect(session.time).toBeCloseTo(160, 6);
});

test('a change of speed scales time from the last frame on, also for late stamps and across a pause', () => {
  const session = started();
  session.frame(START + 100);
  session.setSpeed(0.5);
  session.frame(START + 300);
  session.send(press(), START + 80);
  session.send(press(), START + 200);
  session.pause(START + 300);
  session.setSpeed(4);
  session.resume(START + 400);
  session.frame(START + 500);
  expect(session.actions.map(({ at }) => at)).toEqual([80, 150, 200]);
  expect(session.time).toBeCloseTo(600, 6);
});

test('time never runs backwards, and starts at the first frame', () => {
  const session = createSession(echo());
  session.send(press(), 5);
  for (const now of [START, START - 9, START + 16, START + 10]) session.frame(now);
  expect([session.steps, logOf(session)]).toEqual([2, [[0, 0, 0]]]);
});

test('after the end nothing runs and nothing is logged', () => {
  const session = started();
  session.skipTo(Infinity);
  session.send(press(), START);
  expect([session.frame(START + 400), session.steps, session.actions]).toEqual([[], 500, []]);
});

test('a saved log is skipped through, and live play goes on from its end', () => {
  const saved = [{ step: 10, at: 83, player: 1, type: 4, value: -8 }];
  const session = createSession(echo(), { actions: saved });
  expect(session.skipTo(100)).toEqual(saved);
  session.frame(90_000);
  session.send(press(), 90_020);
  session.frame(90_040);
  expect([session.steps, logOf(session)]).toEqual([
    105,
    [
      [4, 83, 10],
      [0, 820, 102],
    ],
  ]);
});

test('whatever happens live, the log plays back to the same result at any rate', () => {
  const holds = (seed) => {
    const random = createRandom(seed);
    const live = started();
    const happenings = [
      (now) => live.send(press(random.int(-99, 99)), now + random.between(-200, 10)),
      (now) => live.pause(now + random.between(-20, 5)),
      (now) => live.resume(now + random.between(-20, 5)),
      () => live.setSpeed(random.pick([0.25, 1, 3])),
      () => live.skipTo(live.steps + random.int(0, 9)),
    ];
    for (let now = START, time = 0; !live.result; now += random.chance(0.01) ? 900 : random.between(0, 50)) {
      random.pick(happenings)(now);
      live.frame(now);
      expect(live.time >= time && live.alpha >= 0 && live.alpha <= 1).toBe(true);
      time = live.time;
    }
    const playback = createSession(echo(), { actions: live.actions });
    for (let now = 0, hz = random.pick(RATES); !playback.result; now += 1000 / hz) playback.frame(now);
    expect(playback.result).toEqual(live.result);
  };
  fc.assert(fc.property(fc.nat(), holds), PROPERTY);
});

test('refuses nonsense by name', () => {
  expect(() => started({ step: 0 })).toThrow(/^step .* 0$/);
  expect(() => started({ actions: [{ step: 0 }] })).toThrow(/^actions\[0\].at .* undefined$/);
  expect(() => started().frame(NaN)).toThrow(/^now .* NaN$/);
  expect(() => started().send(press(0.5), START)).toThrow(/^value .* 0.5$/);
  expect(() => started().send(press(), undefined)).toThrow(/^stamp .* undefined$/);
  expect(() => started().setSpeed(-1)).toThrow(/^speed .* -1$/);
});

test('a result that starts as null is refused, as it would end the game before its first step', () => {
  expect(() => createSession({ step: () => [], result: () => null })).toThrow(
    'result() must be undefined until the game is over, got null',
  );
});

describe('maxLate', () => {
  test('moves an older stamp up to it, and leaves a younger one', () => {
    const session = started({ maxLate: 100 });
    session.frame(START + 400);
    for (const stamp of [0, START + 299, START + 301]) session.send(press(), stamp);
    session.frame(START + 408);
    expect(session.actions.map(({ at }) => at)).toEqual([300, 300, 301]);
  });

  test.each([-1, NaN, '100', null])('can’t be %j', (maxLate) => {
    expect(() => started({ maxLate })).toThrow(/^maxLate must be/);
  });
});

describe('pending', () => {
  function interrupted() {
    const session = started();
    session.frame(START + 100);
    session.send(press(1), START + 130);
    session.send(press(2), START + 50);
    session.send(press(3), START + 101);
    return session;
  }

  function continued({ actions, pending, steps }) {
    const session = createSession(echo(), { actions: [...actions, ...pending] });
    session.skipTo(steps);
    session.frame(0);
    return session;
  }

  test('holds what awaits its step, just as the log will', () => {
    const session = interrupted();
    const { pending } = session;
    expect(logOf({ actions: pending })).toEqual([
      [0, 50, 12],
      [0, 101, 12],
      [0, 130, 16],
    ]);
    session.frame(START + 200);
    expect([session.actions, session.pending]).toEqual([pending, []]);
  });

  test('outlives a second save that comes before its step', () => {
    expect(continued(continued(interrupted())).pending).toEqual(interrupted().pending);
  });

  test('takes its place by time among the presses of the game that goes on', () => {
    const session = continued(interrupted());
    session.send(press(4), 2);
    expect(session.pending.map(({ at }) => at)).toEqual([50, 98, 101, 130]);
    session.frame(100);
    expect(session.actions.map(({ at }) => at)).toEqual([50, 98, 101, 130]);
  });
});

/** How many items the methods of arrays compare, search or move while `work` runs. */
function itemsTouchedBy(work) {
  const names = ['sort', 'findIndex', 'findLastIndex', 'splice', 'shift', 'unshift', 'slice'];
  const originals = Object.fromEntries(names.map((name) => [name, Array.prototype[name]]));
  let touched = 0;
  const counted = (callback) => (first, second) => (touched++, callback(first, second));
  const counting = (method) =>
    function (first, ...rest) {
      if (typeof first === 'function') return method.call(this, counted(first));
      const result = method.call(this, first, ...rest);
      touched += method === originals.slice ? result.length : this.length;
      return result;
    };
  Object.assign(Array.prototype, Object.fromEntries(names.map((name) => [name, counting(originals[name])])));
  try {
    work();
  } finally {
    Object.assign(Array.prototype, originals);
  }
  return touched;
}

test.each([
  ['equal', () => 0.5],
  ['rising', (share) => share],
  ['falling', (share) => 1 - share],
  ['scattered', (share) => (share * 7919) % 1],
])('a flood of commands with %s stamps costs no more than sorting it', (_, place) => {
  const count = 20_000;
  const session = started({ maxGap: 3000 });
  const touched = itemsTouchedBy(() => {
    for (let index = 0; index < count; index++) session.send(press(index), START + 2000 * place(index / count));
    session.frame(START + 3000);
  });
  const inOrder = session.actions.toSorted((first, second) => first.at - second.at || first.value - second.value);
  expect(session.actions).toHaveLength(count);
  expect(session.actions.every((action, index) => action === inOrder[index])).toBe(true);
  expect(touched).toBeLessThan(count * 20);
});
