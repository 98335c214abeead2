import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, createSession, createTimeline, loadGame, PAUSE, recordRun, saveGame, verify } from '../index.ts';
import { PROPERTY } from '../testing/drive.ts';
import { move, randomLog, walkers } from '../testing/plain-game.ts';

function stateAt(steps, actions) {
  const game = walkers.start();
  createSession(game, { actions }).skipTo(steps);
  return game.state;
}

function watching(steps, options?, chance?) {
  const game = walkers.start();
  const actions = randomLog(3, steps, chance);
  return { game, actions, timeline: createTimeline(game, { actions, steps, ...options }) };
}

function stepsRunBy(game, work) {
  const before = game.stepsRun;
  work();
  return game.stepsRun - before;
}

test('a seek either way gives the state, log and time of that step', () => {
  const { game, actions, timeline } = watching(1000);
  for (const steps of [700, 31, 32, 33, 1000, 0, 999, 500, 501]) {
    timeline.seek(steps);
    expect(game.state).toEqual(stateAt(steps, actions));
    expect(timeline.actions).toEqual(actions.filter(({ step }) => step < steps));
    expect([timeline.steps, timeline.time, timeline.length]).toEqual([steps, steps * 8, 1000]);
  }
});

test('a seek stops at the ends of the recording, and of a game that ends sooner than it says', () => {
  const timeline = createTimeline(walkers.start({ length: 800 }), { steps: 500 });
  expect([Infinity, -5, 400].map((steps) => (timeline.seek(steps), timeline.steps))).toEqual([100, 0, 100]);
  expect(timeline.scan(1000)).toBe(1);
  timeline.seek(99);
  expect(timeline.result).toBeUndefined();
  expect(() => timeline.seek(0.5)).toThrow(/^steps must be/);
});

test('over four hours, the keyframes stay within their limit and every seek is short', () => {
  const STEPS = 1_800_000;
  let count = 0;
  const restored = new Set();
  const snapshots = { take: () => count, restore: (snapshot) => restored.add((count = snapshot)) };
  const game = { stepsRun: 0, step: () => (count++, game.stepsRun++, []), result() {}, snapshots };
  const timeline = createTimeline(game, { steps: STEPS });
  timeline.seek(STEPS);
  for (let steps = STEPS - 1; steps > 0; steps -= 1999) {
    expect(stepsRunBy(game, () => timeline.seek(steps))).toBeLessThanOrEqual((2 * STEPS) / 512);
    expect(count).toBe(steps);
  }
  expect(restored.size).toBeLessThanOrEqual(512);
  expect(stepsRunBy(game, () => timeline.seek(STEPS))).toBeLessThanOrEqual((2 * STEPS) / 512);
});

test('a scan lays keyframes in slices while the replay plays on undisturbed', () => {
  const { game, actions, timeline } = watching(1000);
  const shares = [];
  for (let now = 0; shares.at(-1) !== 1; now += 16) {
    timeline.frame(now);
    expect(stepsRunBy(game, () => shares.push(timeline.scan(25)))).toBe(25);
    expect(game.state).toEqual(stateAt(now / 8, actions));
  }
  expect(shares).toEqual(Array.from({ length: 40 }, (_, index) => (index + 1) / 40));
  expect(stepsRunBy(game, () => timeline.seek(990))).toBeLessThan(32);
  expect(game.state).toEqual(stateAt(990, actions));
});

test("a watcher's pause, stall and speed leave the recording as it is", () => {
  const { game, actions, timeline } = watching(1000);
  timeline.frame(0);
  timeline.frame(3000);
  timeline.pause(3000);
  timeline.setSpeed(2);
  timeline.seek(20);
  timeline.frame(3100);
  expect([timeline.paused, timeline.steps]).toEqual([true, 20]);
  timeline.resume(3200);
  timeline.frame(3600);
  expect([timeline.steps, game.state]).toEqual([120, stateAt(120, actions)]);
});

test('a command after a seek back drops the rest of the log, and its keyframes', () => {
  const { game, actions, timeline } = watching(1000);
  timeline.seek(1000);
  timeline.seek(100);
  expect(() => timeline.send(move(0.5), 0)).toThrow(/^value must be/);
  expect(timeline.length).toBe(1000);
  timeline.send(move(77), 0);
  timeline.skipTo(600);
  const log = [...actions.filter(({ step }) => step < 100), { step: 100, at: 800, ...move(77) }];
  expect([timeline.actions, timeline.length]).toEqual([log, 600]);
  timeline.seek(500);
  expect(game.state).toEqual(stateAt(500, log));
});

test('what was pending at the end outlives a look back, but not a take-over', () => {
  const timeline = createTimeline(walkers.start());
  timeline.frame(0);
  timeline.frame(400);
  timeline.pause(400);
  timeline.seek(10);
  expect(timeline.pending).toEqual([]);
  timeline.seek(Infinity);
  expect(timeline.pending).toMatchObject([{ step: 50, type: PAUSE }]);
  timeline.seek(10);
  timeline.takeOver();
  timeline.skipTo(100);
  expect(timeline.actions).toEqual([]);
});

test('from a save, it goes back as far as the save', () => {
  const { game: played, actions, timeline: first } = watching(300);
  first.seek(200);
  const game = walkers.start();
  const timeline = createTimeline(game, loadGame(game, saveGame(played, first)));
  timeline.skipTo(400);
  timeline.seek(0);
  expect([timeline.steps, timeline.length, game.state]).toEqual([200, 400, stateAt(200, actions)]);
});

test('whatever is played, sought and rewound, the state is that of the log, and the run is confirmed', () => {
  const holds = (seed) => {
    const random = createRandom(seed);
    const options = { length: 4000 };
    const game = walkers.start(options);
    const timeline = createTimeline(game, { keyframes: random.int(2, 9) });
    const happenings = [
      (now) => timeline.send(move(random.int(0, 9)), now + random.between(-50, 50)),
      (now) => timeline.pause(now),
      (now) => timeline.resume(now),
      () => timeline.seek(timeline.steps + random.int(-60, 60)),
      () => timeline.skipTo(timeline.steps + random.int(0, 40)),
      () => timeline.scan(random.int(1, 50)),
      () => timeline.takeOver(),
    ];
    for (let now = 0; !timeline.result; now += random.chance(0.02) ? 900 : random.between(0, 50)) {
      random.pick(happenings)(now);
      timeline.frame(now);
      if (random.chance(0.2)) expect(game.state).toEqual(stateAt(timeline.steps, timeline.actions));
    }
    expect(verify(walkers, recordRun(walkers, options, 0, timeline)).status).toBe('confirmed');
  };
  fc.assert(fc.property(fc.nat(), holds), PROPERTY);
});

test('a rewind goes back to the nearest step, and drops what followed', () => {
  const { actions, timeline } = watching(1000);
  timeline.seek(1000);
  timeline.rewind(510);
  expect([timeline.steps, timeline.length]).toEqual([936, 936]);
  timeline.skipTo(1000);
  expect(timeline.actions).toEqual(actions.filter(({ step }) => step < 936));
  expect(() => timeline.rewind(-1)).toThrow('time must be');
  timeline.rewind(60_000);
  expect(timeline.length).toBe(0);
});
