import { PAUSE, SHOWN } from '@sundown/core';
import { describe, expect, test } from 'vitest';
import { autoplay } from '../../../testing/play.ts';
import { STEP } from '../../contract.ts';
import { drive, EVERY_MODE, inWords, optionsFor } from '../testing/driver.ts';
import { quickDraw } from '../testing/game.ts';

const FULL = Boolean(process.env.FULL);
const MINUTE = 60_000;
const action = (at, type, value, player = 0) => ({ step: 0, at, player, type, value });

/** The result by `longest`, when `decide` sees the last step's events. */
function resultInTime(options, decide, version?) {
  const simulation = quickDraw.start(options, 1, { rulesVersion: version });
  const longest = quickDraw.longest(options);
  for (let time = STEP; time <= longest && !simulation.result(); time += STEP) {
    simulation.step(decide(simulation.state.events, time - STEP), time);
  }
  return simulation.result();
}

const report = (events, at) => events.filter(({ type }) => type === 'cue').map(({ id }) => action(at, SHOWN, id));
const pauseForever = (_, at) => (at % 800 === 0 ? [action(at, PAUSE, 0)] : []);

describe.each([...EVERY_MODE, ['Duel for 3', optionsFor({ mode: 'duel', players: '3' })]])('%s', (_, options) => {
  test('ends by the rules of play when nobody presses, whether or not its cues are shown', () => {
    for (const decide of [report, () => []]) {
      const result = resultInTime(options, decide);
      expect(result).toBeDefined();
      expect(result.outOfTime).toBeUndefined();
    }
  });

  test('is ended by its autopilot within five minutes, on any seed', () => {
    for (let seed = 0; seed < (FULL ? 300 : 6); seed++) {
      expect(autoplay(quickDraw, options, seed).steps * STEP).toBeLessThan(5 * MINUTE);
    }
  });
});

test.each(['classic', 'bounty', 'duel'])(
  '%s ends though it is paused before every cue',
  { timeout: 60_000 },
  (mode) => {
    expect(resultInTime(optionsFor({ mode }), pauseForever)).toMatchObject({ mode, outOfTime: true });
  },
);

test('a duel of endless ties ends without a winner, but went on in version 1', () => {
  const options = optionsFor({ mode: 'duel', players: '2' });
  const tie = (events, at) =>
    report(events, at).flatMap((shown) => [shown, { ...shown, player: 1 }, action(at, 0, 8), action(at, 0, 8, 1)]);
  expect(resultInTime(options, tie)).toMatchObject({ winner: null, wins: [0, 0], outOfTime: true });
  expect(resultInTime(options, tie, 1)).toBeUndefined();
});

describe('a game under way', () => {
  const progressOf = ({ simulation }) => inWords(quickDraw.progress(simulation));

  test('of Classic is told by its wave, lives and score', () => {
    const game = drive();
    expect(progressOf(game)).toBe('Wave 1, 3 lives, 0 points');
    game.clearWave(200);
    game.until('fault');
    game.until('fault');
    expect(progressOf(game)).toBe('Wave 4, 1 life, 2,100 points');
  });

  test.each([
    ['gatling', /^Bonus round, 3 lives/],
    ['wave', /^Wave 1 of 9, 3 lives/],
    ['boss', /^The boss, 3 lives/],
  ])('of Bounty Hunt is told by its round: %s', (wanted, words) => {
    expect(progressOf(drive({ mode: 'bounty' }).skipTo(({ kind }) => kind === wanted))).toMatch(words);
  });

  test('on the ladder is told by its rival, and a restart costs those beaten', () => {
    const game = drive({ mode: 'duel', rival: 'ruby' });
    expect(quickDraw.restartCost(game.simulation)).toBeUndefined();
    for (let round = 0; round < 4; round++) game.press(0, game.until('signal').time + 150);
    game.until('gather');
    expect(progressOf(game)).toBe('Against Dolores de Noche, 1 – 0');
    expect(inWords(quickDraw.restartCost(game.simulation))).toBe('1 beaten rival');
  });

  test('among people is told by its score', () => {
    const game = drive({ mode: 'duel', players: '3' });
    game.press(0, game.until('signal').time + 150, { player: 2 });
    game.until('gather');
    expect(progressOf(game)).toBe('Round 2, 0 – 0 – 1');
  });
});
