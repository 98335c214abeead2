import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STEP } from '../../games/contract.ts';
import { pairs } from '../../games/pairs/testing/game.ts';
import { runOf } from '../../testing/runs.ts';
import { createRunner } from './runner.ts';

const page = vi.hoisted(() => ({ owner: undefined, areLoopsHeld: false }));

vi.mock('../../audio/audio.ts', () => ({
  holdLoops: (held) => (page.areLoopsHeld = held),
  stopLoops: () => (page.areLoopsHeld = false),
  loadSounds() {},
  playMusic() {},
  setMusicMood() {},
}));
vi.mock('../browser/display.ts', () => ({
  takeCanvas: (owner) => (page.owner = owner),
  layout: () => ({}),
  stage: { isLost: () => false, warmUp() {}, draw() {} },
}));
vi.mock('../browser/today.ts', () => ({ today: signal('2026-03-10') }));
vi.mock('../browser/updates.ts', () => ({ failToLoad() {} }));
vi.mock('./game-input.ts', () => ({ createGameInput: () => ({ connect() {}, disconnect() {}, readPads() {} }) }));

const OUTRO = 3000;
const run = runOf('pairs');
let now;

beforeEach(() => {
  now = 0;
  vi.stubGlobal('addEventListener', () => {});
  vi.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const frame = () => page.owner.frame({ now: (now += 200), elapsed: 200 });

function watch() {
  const presentation = { outro: OUTRO, controls: () => [], createView: () => ({ begin() {}, update: () => [] }) };
  const runner = createRunner({ game: pairs, presentation, options: run.options, seed: run.seed, replay: run });
  runner.play();
  return runner;
}

function watchToItsEnd() {
  const runner = watch();
  while (!runner.outcome.value) frame();
  return runner;
}

test.each([
  ['a seek', (runner) => runner.seek(0)],
  ['a restart', (runner) => runner.restart()],
  ['a pause', (runner) => (runner.pause(now), runner.resume(now))],
])('a replay that is held stays still and silent after %s', (_, act) => {
  const runner = watch();
  runner.setReplaySpeed(0);
  act(runner);
  frame();
  frame();
  expect([runner.time.value, page.areLoopsHeld]).toEqual([0, true]);
});

test('a seek back from the celebration calls off the results, until the replay ends again', () => {
  const runner = watchToItsEnd();
  runner.seek(0);
  runner.setReplaySpeed(0);
  now += OUTRO;
  frame();
  expect([runner.screen.value, runner.outcome.value]).toEqual(['playing', undefined]);
  runner.setReplaySpeed(1);
  runner.seek((run.steps - 1) * STEP);
  // The first frame after a seek only starts the clock again.
  frame();
  frame();
  expect(runner.outcome.value).toEqual({ result: run.result });
});

test('a pause during the celebration goes to the results', () => {
  const runner = watchToItsEnd();
  runner.pause(now);
  frame();
  expect(runner.screen.value).toBe('results');
});
