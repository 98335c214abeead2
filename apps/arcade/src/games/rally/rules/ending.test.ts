import { createSession, recordRun, verify } from '@sundown/core';
import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../testing/play.ts';
import { played } from '../../../testing/played.ts';
import { CHARACTERS, STEP } from '../../contract.ts';
import { pauseChoices } from '../hud/controls.ts';
import { optionsFor } from '../testing/drive.ts';
import { rally } from '../testing/game.ts';
import { stage, TRACKS } from '../testing/stage.ts';
import { viewSetup } from '../testing/view-setup.ts';
import { ActionType } from './world/controls.ts';
import { isPerson } from './world/entrants.ts';
import { hasFinished } from './world/readouts.ts';

const MODES = ['race', 'cup', 'trial', 'versus'];

/** Takes a player over the line. */
function finish({ simulation, put, runUntil }, player = 0) {
  const { race } = simulation;
  const kart = race.karts()[player];
  put(kart, 3 * race.track.length - 1, { speed: 25 });
  runUntil(() => hasFinished(race, kart));
}

/** A whole cup takes as long as all the other modes together. */
const MODES_TRIED = MODES.filter((mode) => process.env.FULL || mode !== 'cup');

describe('a game that nobody plays', { timeout: 60_000 }, () => {
  it.each(MODES_TRIED)('ends by itself as a %s, within its longest, and counts as given up', (mode) => {
    const options = optionsFor({ mode });
    const session = createSession(rally.start(options, 1));
    session.skipTo(rally.longest(options) / STEP);
    const { races } = session.result;
    for (const row of races.flatMap(({ rows }) => rows))
      expect(row.time === null).toBe(isPerson(rally.seats(options), row));
    const count = races.length;
    expect(session.steps * STEP).toBeCloseTo(count * (3000 + 360_000) + (count - 1) * 120_000, -2);
    expect(rally.summarise(played(rally, options, session.result)).isGivenUp).toBe(true);
  });

  it('waits on under the first rules', () => {
    const session = createSession(rally.start(optionsFor({ mode: 'trial' }), 1, { rulesVersion: 1 }));
    session.skipTo(400_000 / STEP);
    expect(session.result).toBeUndefined();
  });
});

it('gives the second player a full 90 s, even past the time limit', () => {
  const scene = stage({ mode: 'versus' });
  scene.run(350_000);
  finish(scene);
  expect(scene.runUntil(() => scene.seen('retire').length > 0)).toBe(90_000);
  expect(scene.seen('retire')).toMatchObject([{ kart: scene.race.karts()[1], isTimeUp: true }]);
});

it('ends within its longest when each of four people finishes at the last moment', { timeout: 60_000 }, () => {
  const options = optionsFor({ track: 'main-street', players: '4' });
  const scene = stage(options, { atGo: false });
  const beforeGo = scene.runUntil(() => scene.race.state.time === 0);
  for (const [player, wait] of [359_000, 89_000, 89_000].entries()) {
    scene.run(wait);
    finish(scene, player);
  }
  scene.runUntil(() => scene.simulation.result());
  expect(scene.race.state.time).toBeGreaterThan(359_000 + 2 * 89_000 + 90_000);
  expect(beforeGo + scene.race.state.time).toBeLessThanOrEqual(rally.longest(options));
});

it('allows for six people in a room, whose options speak of one', () => {
  const seats = CHARACTERS.slice(0, 6).map((character) => ({ character, isOnline: true }));
  expect(rally.longest(optionsFor(), seats)).toBe(3000 + 360_000 + 5 * 90_000);
});

describe('how a game stands', () => {
  const standing = (simulation) => [
    rally.messages.phrase(rally.progress(simulation)),
    rally.restartCost(simulation) && rally.messages.phrase(rally.restartCost(simulation)),
    rally.isDecided(simulation),
  ];

  it('follows a cup, which is decided as the player ends its last race', () => {
    const scene = stage({ mode: 'cup' }, { rivals: true });
    const { simulation, tap, run } = scene;
    expect(standing(simulation)).toEqual(['Race 1 of 4, lap 1', undefined, false]);
    for (const [index, cost] of ['1 finished race', '2 finished races', '3 finished races'].entries()) {
      finish(scene);
      expect(standing(simulation)).toEqual([`After race ${index + 1} of 4`, cost, false]);
      tap('skip');
      run(STEP);
      expect(standing(simulation)).toEqual([`After race ${index + 1} of 4`, cost, false]);
      tap('goOn');
      run(3100);
      expect(standing(simulation)).toEqual([`Race ${index + 2} of 4, lap 1`, cost, false]);
    }
    finish(scene);
    expect(standing(simulation)).toEqual(['After race 4 of 4', undefined, true]);
  });

  it('waits for both of two players, and offers each a way to retire', () => {
    const scene = stage({ mode: 'versus' });
    const { simulation, race, put, send, run } = scene;
    const choices = () => pauseChoices({ simulation, ...viewSetup({ mode: 'versus' }) });
    put(race.karts()[1], race.track.length + 50);
    expect(choices().map(({ label }) => label)).toEqual(['Retire Player 1', 'Retire Player 2']);
    finish(scene);
    expect(standing(simulation)).toEqual(['Lap 2 of 3', undefined, false]);
    send(choices()[0].command);
    run(STEP);
    expect([standing(simulation), choices()]).toEqual([['Race over', undefined, true], []]);
  });
});

describe('skipping the wait', () => {
  function race(skips) {
    const scene = stage({ mode: 'race' }, { rivals: true });
    finish(scene);
    if (skips) scene.tap('skip');
    return { waited: scene.runUntil(() => scene.simulation.result()), result: scene.simulation.result() };
  }

  it('gives in one step the result that waiting gives', () => {
    expect(race(true)).toEqual({ waited: STEP, result: race(false).result });
  });

  it('does nothing while a person is racing', () => {
    const scene = stage({ mode: 'versus' }, { rivals: true });
    finish(scene);
    scene.tap('skip');
    scene.run(STEP);
    expect(scene.race.state.time).toBeLessThan(1000);
  });
});

describe('giving up', { timeout: 60_000 }, () => {
  const lapsDriven = ({ race }) => race.timing.Racer.lapEnds[race.karts()[0]].length;
  const inSecondLap = (simulation) => lapsDriven(simulation) === 1;

  it.each([
    ...MODES_TRIED.map((mode) => [`a ${mode} in its second lap`, mode, inSecondLap, [1]]),
    ...(process.env.FULL
      ? [
          ['a cup on the grid', 'cup', () => true, [0]],
          ['a cup on its standings', 'cup', ({ state }) => state.phase === 'standings', [3]],
        ]
      : []),
    ['a cup in its second race', 'cup', (cup) => cup.state.races.length === 1 && inSecondLap(cup), [3, 1]],
  ])('decides %s, keeps the laps driven, and is confirmed', (_, mode, isDue, laps) => {
    const options = optionsFor({ mode });
    const decided = new Set();
    const run = autoplay(rally, options, 2, (simulation) => {
      const drive = rally.autopilot(simulation, 2);
      let hasGivenUp = false;
      return (time) => {
        if (hasGivenUp) decided.add(rally.isDecided(simulation));
        if (hasGivenUp) return [];
        hasGivenUp = isDue(simulation);
        return hasGivenUp ? rally.giveUp(simulation).map((command) => ({ ...command, at: time - 1 })) : drive(time);
      };
    });
    const counts = run.result.races.map(
      (race) => race.rows.find(({ character }) => character === 'sheriff').laps.length,
    );
    expect(counts).toEqual(mode === 'cup' ? [0, 1, 2, 3].map((race) => laps[race] ?? 0) : laps);
    expect(decided.has(false)).toBe(false);
    expect(verify(rally, recordRun(rally, options, 2, run)).status).toBe('confirmed');
    expect(rally.summarise(played(rally, options, run.result)).isGivenUp).toBe(laps[0] < 3);
  });
});

it.each([
  ['a control that is not there', { player: 0, type: 99, value: 8 }, /control 99/],
  ['a third player', { player: 2, type: ActionType.left, value: 8 }, /player 3/],
  ['a press past full', { player: 0, type: ActionType.left, value: 9 }, /strength of 9/],
])('the audit names %s', (_, command, fault) => {
  const { simulation, send, tap, run } = stage();
  for (const name of ['left', 'drift', 'autoAccelerate', 'goOn', 'skip']) tap(name);
  run(STEP);
  expect(rally.audit(simulation)).toBeUndefined();
  send(command);
  run(STEP);
  expect(rally.messages.phrase(rally.audit(simulation))).toMatch(fault);
});

it.each(MODES_TRIED)('the autopilot finishes every race of a %s, whatever the seed', { timeout: 600_000 }, (mode) => {
  for (let seed = 0; seed < (process.env.FULL ? 36 : 1); seed++) {
    const [kart, level] = [['mustang', 'jackrabbit', 'bison'][seed % 3], ['easy', 'normal', 'hard'][(seed >> 2) % 3]];
    const { result } = autoplay(rally, optionsFor({ mode, track: TRACKS[seed % TRACKS.length], kart, level }), seed);
    const unfinished = result.races.flatMap(({ rows }) => rows).filter(({ time }) => time === null);
    expect(unfinished, `seed ${seed}`).toEqual([]);
  }
});
