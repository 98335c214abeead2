import { syncTest } from '@sundown/core';
import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../testing/play.ts';
import { played } from '../../../testing/played.ts';
import { CHARACTERS, HAND_OVER, STEP } from '../../contract.ts';
import { optionsFor } from '../testing/drive.ts';
import { rally } from '../testing/game.ts';
import { stage } from '../testing/stage.ts';
import { mergeHeats } from './results/race-result.ts';
import { ActionType } from './world/controls.ts';
import { kartOf, seatsOnTrack } from './world/readouts.ts';

const people = (count) => CHARACTERS.slice(0, count).map((character) => ({ character }));
const onTheGrid = (chosen, more = {}) => stage({ mode: 'race', players: '6', ...chosen }, { atGo: false, ...more });

describe('the draw', () => {
  it.each([
    [5, 5],
    [5, 6],
    [6, 6],
  ])('deals %i people in %i seats evenly, and anyone may be in either heat', (count, seatCount) => {
    const seats = people(seatCount).map((seat, index) => (index < count ? seat : { ...seat, computer: 'easy' }));
    const firstHeats = new Set();
    for (let seed = 0; seed < 5; seed++) {
      for (const draw of rally.start(optionsFor({ mode: 'cup', players: `${count}` }), seed, { seats }).draws) {
        expect(draw.flat().sort((one, other) => one - other)).toEqual([...seats.keys()]);
        expect(draw.map((heat) => heat.filter((seat) => seat < count).length)).toEqual([3, count - 3]);
        firstHeats.add(draw[0]);
      }
    }
    for (const seat of people(count).keys()) {
      expect(new Set([...firstHeats].map((heat) => heat.includes(seat))).size).toBe(2);
    }
  });

  it.each([
    ['1', 6],
    ['4', 4],
    ['6', 4],
  ])('lets all race at once with players=%s and %i people', (players, count) => {
    expect(rally.start(optionsFor({ players }), 1, { seats: people(count) }).race.karts()).toHaveLength(count);
  });
});

describe('a heat’s grid', () => {
  it('waits for each of its own people, and for nobody else', () => {
    const { simulation, race, tap, run } = onTheGrid();
    const [[first, second, third], others] = simulation.draws[0];
    for (const seat of [first, ...others]) tap('drift', seat);
    tap('accelerate', second);
    run(10_000);
    expect(race.state.time).toBe(-3000);
    tap('goOn', third);
    run(3000);
    expect(race.state.time).toBe(0);
  });

  it('waits for nobody who is handed over, and a minute at most', () => {
    const away = onTheGrid();
    away.send(...seatsOnTrack(away.race).map((player) => ({ player, type: HAND_OVER, value: 1 })));
    const [short, long] = [away, onTheGrid()].map(({ race, runUntil }) => runUntil(() => race.state.time === 0));
    expect([short, long]).toEqual([3000, 63_000 - STEP]);
  });

  it('is the same for both, with a rival behind the people', () => {
    const { simulation, race, tap, runUntil, seen } = onTheGrid({ players: '5' }, { rivals: true });
    const conditions = () => ({
      spots: race
        .karts()
        .map((kart) => race.Travel[kart].travelled)
        .sort((one, other) => other - one),
      crates: race.crates().length,
      items: race.state.itemRandom.save(),
    });
    const first = conditions();
    for (const seat of simulation.draws[0][0]) tap('retire', seat);
    runUntil(() => seen('next-race').length > 0);
    expect([seatsOnTrack(race), conditions()]).toEqual([simulation.draws[0][1], first]);
    expect(race.Travel[kartOf(race, 5)].travelled).toBe(first.spots[2]);
  });
});

it('ranks by time across the heats, with equal times and no times sharing a place', () => {
  const heat = (...times) => ({ rows: times.map((time, index) => ({ place: index + 1, time })) });
  const { rows } = mergeHeats([heat(90, 95, null), heat(80, 90, null)]);
  expect(rows.map(({ place, time }) => `${place}: ${time}`).join()).toBe('1: 80,2: 90,2: 90,4: 95,5: null,5: null');
});

it('ends in one table, with each seat’s own tally', { timeout: 60_000 }, () => {
  const { result } = autoplay(rally, optionsFor({ players: '6' }), 2);
  const times = result.races[0].rows.map(({ time }) => time);
  expect([result.races.length, times.filter(Boolean).length]).toEqual([1, 6]);
  expect(times).toEqual(times.toSorted((one, other) => one - other));
  expect(result.tallies.every(({ drifts }) => drifts > 0)).toBe(true);
});

it('is not decided by the first heat, and says how far it has got', () => {
  const { simulation, tap, run } = onTheGrid();
  for (const seat of simulation.draws[0][0]) tap('retire', seat);
  run(2 * STEP);
  expect(rally.isDecided(simulation)).toBe(false);
  expect(rally.messages.phrase(rally.progress(simulation))).toBe('Heat 2 of 2');
  expect(rally.restartCost(simulation)).toBeDefined();
});

it('can be given up in the middle of a cup', { timeout: 60_000 }, () => {
  const { simulation, send, runUntil } = onTheGrid({ mode: 'cup' });
  send(...rally.giveUp(simulation));
  expect(runUntil(() => simulation.result())).toBeLessThan(1000);
  const summary = rally.summarise(played(rally, optionsFor({ mode: 'cup', players: '6' }), simulation.result()));
  expect([simulation.result().races.length, summary.isGivenUp]).toEqual([4, true]);
});

it('passes the sync test from one grid to the next', { timeout: 60_000 }, () => {
  const byStep = { 3: ActionType.drift, 20: ActionType.retire, 405: ActionType.goOn };
  const actions = (_, step) =>
    step in byStep ? people(6).map((_, player) => ({ player, type: byStep[step], value: 1 })) : [];
  expect(syncTest(rally, { options: optionsFor({ players: '6' }), seed: 2, steps: 420, depth: 2, actions })).toBe(420);
});

it.runIf(process.env.FULL)('left alone, ends within the length that a link may have', { timeout: 120_000 }, () => {
  const options = optionsFor({ players: '6' });
  const { steps } = autoplay(rally, options, 1, () => () => []);
  expect(steps * STEP).toBeGreaterThan(rally.longest(optionsFor()));
  expect(steps * STEP).toBeLessThanOrEqual(rally.longest(options));
});
