import { createSession, syncTest } from '@sundown/core';
import { describe, expect, it } from 'vitest';
import { playedIn } from '../../../runs/run.ts';
import { autoplay } from '../../../testing/play.ts';
import { played } from '../../../testing/played.ts';
import { CHARACTERS, HAND_OVER, STEP } from '../../contract.ts';
import { asStored } from '../../game.ts';
import { optionsFor } from '../testing/drive.ts';
import { rally } from '../testing/game.ts';
import { stage } from '../testing/stage.ts';
import { ActionType } from './world/controls.ts';
import { isPiloted } from './world/readouts.ts';

/** `-` is a person. */
const seatsFor = (...levels) =>
  levels.map((level, seat) => ({ character: CHARACTERS[6 - seat], ...(level !== '-' && { computer: level }) }));
const handOver = (player, value) => ({ player, type: HAND_OVER, value });

describe('any seats', { timeout: 60_000 }, () => {
  it.each([
    ['race', ['-']],
    ['race', ['hard', '-', 'easy', '-']],
    ['race', ['-', '-', '-', '-', '-', '-']],
    ['trial', ['hard']],
    ['cup', ['normal', '-', '-']],
    ['cup', ['hard', 'easy']],
  ])('finish a %s as %j, each with its own tally and summary', (mode, levels) => {
    const [options, seats] = [optionsFor({ mode }), seatsFor(...levels)];
    const { result } = autoplay(asStored(rally, { seats }), options, 4);
    for (const { rows } of result.races) expect(rows.filter(({ time }) => time > 0)).toHaveLength(seats.length);
    const summaries = seats.map((_, seat) => rally.summarise(played(rally, options, result, { seats, seat })));
    expect(summaries.map(({ stats }) => stats.place).sort((first, second) => first - second)).toEqual(
      seats.map((_, index) => index + 1),
    );
    expect(summaries.map(({ stats }) => stats.drifts)).toEqual(result.tallies.map(({ drifts }) => drifts));
    expect(
      summaries.filter(({ score }) => score !== undefined),
      'scores for the boards of the usual field',
    ).toEqual([]);
  });

  it('drive the kart that they chose, and computers at their own level', () => {
    const seats = seatsFor('-', '-', 'easy', 'hard');
    seats[1].choices = { kart: 'jackrabbit' };
    seats[2].choices = { kart: 'unicycle' };
    const { race } = rally.start(optionsFor({ kart: 'mustang' }), 1, { seats });
    expect(race.entrants.map(({ vehicle }) => vehicle)).toEqual(['mustang', 'jackrabbit', 'bison', 'jackrabbit']);
    expect(race.piloted().map((kart) => race.Pilot[kart].level)).toEqual(['easy', 'hard']);
  });

  it('are refused where there is no room for them', () => {
    expect(() => rally.start(optionsFor({ mode: 'trial' }), 1, { seats: seatsFor('-', '-') })).toThrow(/2 seats/);
  });
});

describe('in a cup of several people', { timeout: 60_000 }, () => {
  function onTheStandings() {
    const scene = stage({ mode: 'cup' }, { seats: seatsFor('-', '-') });
    for (const seat of [0, 1]) scene.tap('retire', seat);
    scene.run(STEP);
    return scene;
  }

  it('the next race waits for all of them', () => {
    const { tap, run, seen } = onTheStandings();
    for (const seat of [1, 0]) {
      expect(seen('next-race')).toEqual([]);
      tap('goOn', seat);
      run(10_000);
    }
    expect(seen('next-race')).toHaveLength(1);
  });

  it('it waits 5 s when computers have every seat, and they drive it', () => {
    const { race, send, runUntil, seen } = onTheStandings();
    send(handOver(0, 1), handOver(1, 1));
    expect(runUntil(() => seen('next-race').length > 0)).toBe(5000);
    expect(race.piloted()).toEqual(race.karts());
  });

  it('one gives up for their own seat only', () => {
    const { simulation, race, tap, run } = stage({ mode: 'cup' }, { seats: seatsFor('-', '-') });
    tap('giveUp', 0);
    run(STEP);
    expect([race.peopleRacing(), rally.isDecided(simulation)]).toEqual([[race.karts()[1]], false]);
  });
});

describe('the wait for the rivals', { timeout: 60_000 }, () => {
  function afterFirstRetires() {
    const scene = stage({ mode: 'race' }, { seats: seatsFor('-', '-', 'hard'), rivals: true });
    scene.tap('retire', 0);
    return scene;
  }

  it('is skipped only once everyone has asked', () => {
    const { tap, run, seen } = afterFirstRetires();
    tap('retire', 1);
    for (const seat of [0, 0, 1]) {
      expect(seen('skipped')).toEqual([]);
      tap('skip', seat);
      run(80);
    }
    expect(seen('skipped')).toHaveLength(1);
  });

  it('includes a kart that is handed over, whose finish then pays nothing', () => {
    const { simulation, race, send, tap, run } = afterFirstRetires();
    run(STEP);
    expect(rally.isDecided(simulation)).toBe(false);
    send(handOver(1, 1));
    run(STEP);
    expect(rally.isDecided(simulation)).toBe(true);
    tap('skip', 0);
    run(STEP);
    const stored = { options: optionsFor(), seats: race.seats, result: simulation.result(), rulesVersion: 2 };
    const isGivenUp = (...actions) => rally.summarise(playedIn(rally, { ...stored, actions })).isGivenUp;
    expect([isGivenUp(handOver(1, 1)), isGivenUp(handOver(1, 1), handOver(1, 0))]).toEqual([true, false]);
  });
});

describe('a seat that is handed over', () => {
  it('is driven on without its person, and comes back with no control held', () => {
    const { simulation, race, you, send, press, run } = stage();
    press({ left: true, brake: true, autoAccelerate: true });
    send(handOver(0, 1));
    run(20_000, () => press({ right: true }));
    expect(race.Travel[you].travelled).toBeGreaterThan(300);
    expect(Object.values(simulation.state.tallies[0]).filter(Boolean)).toEqual([]);
    send(handOver(0, 0));
    run(STEP);
    const { held, autoAccelerate } = race.Input[you];
    expect([isPiloted(race, you), Object.values(held).filter(Boolean), autoAccelerate]).toEqual([false, [], true]);
  });

  it('stays with the computer after its finish', () => {
    const { race, you, put, send, run } = stage({ mode: 'race' });
    put(you, 3 * race.track.length - 1, { speed: 25 });
    send(handOver(0, 1));
    run(200);
    send(handOver(0, 0));
    run(STEP);
    expect(isPiloted(race, you)).toBe(true);
  });

  it('can still be given up', () => {
    const { simulation, send, run } = stage();
    send(handOver(0, 1));
    run(STEP);
    send(...rally.giveUp(simulation));
    run(STEP);
    expect(simulation.result().races[0].rows[0].time).toBeNull();
  });
});

describe('snapshots', { timeout: 120_000 }, () => {
  const [options, seats] = [optionsFor({ mode: 'cup', level: 'hard' }), seatsFor('hard', '-', 'hard')];
  const game = asStored(rally, { seats });

  it('carry a cup to any of its races, backwards, forwards and into a new game', () => {
    const { actions, steps, result } = autoplay(game, options, 9);
    const first = game.start(options, 9);
    const session = createSession(first, { actions });
    const saves = [0.1, 0.4, 0.65, 0.9].map((part) => {
      session.skipTo(Math.round(part * steps));
      return { step: session.steps, track: first.race.track, bytes: first.snapshots.encode(first.snapshots.take()) };
    });
    expect(new Set(saves.map(({ track }) => track)).size).toBe(4);
    const byStep = new Map();
    for (const action of actions) byStep.set(action.step, [...(byStep.get(action.step) ?? []), action]);
    saves.forEach(({ step, bytes }, index) => {
      const simulation = index % 2 ? game.start(options, 9) : first;
      simulation.snapshots.restore(simulation.snapshots.decode(bytes));
      for (let next = step; next < steps; next++) simulation.step(byStep.get(next) ?? [], (next + 1) * STEP);
      expect(simulation.result()).toEqual(result);
    });
  });

  it('pass the sync test over a hand-over, a skip and a change of track', () => {
    const script = new Map([
      [380, [handOver(1, 1)]],
      [420, [handOver(1, 0)]],
      [430, [{ player: 1, type: ActionType.retire, value: 1 }]],
      [431, [{ player: 1, type: ActionType.skip, value: 1 }]],
      [450, [{ player: 1, type: ActionType.goOn, value: 1 }]],
    ]);
    expect(
      syncTest(game, { options, seed: 2, steps: 480, depth: 2, actions: (_, step) => script.get(step) ?? [] }),
    ).toBe(480);
  });
});
