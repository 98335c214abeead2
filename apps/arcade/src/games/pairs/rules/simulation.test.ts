import { query } from 'bitecs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { autoplay, playLive, RATES, replayAt } from '../../../testing/play.ts';
import { HAND_OVER, STEP } from '../../contract.ts';
import { pairs } from '../testing/game.ts';
import { optionsWith, pairsOn, sitDown } from '../testing/sit-down.ts';
import { ActionType } from './actions.ts';
import { cardsOn } from './table.ts';
import { stateOf } from './readouts.ts';

describe.each(['solo', 'relaxed', 'versus'])('%s', (mode) => {
  const options = optionsWith({ mode, size: 'hard', seat3: 'person', seat4: 'greenhorn' });

  test('one log replays to the same result and events at every rate, with jitter and queries in between', () => {
    const { actions, result, events } = autoplay(pairs, options, 11);
    expect(actions.some(({ type }) => type === ActionType.peek)).toBe(mode !== 'versus');
    const between = ({ table }) => query(table.world, [table.Card, table.Seen]);
    for (const hz of RATES) {
      for (const jitter of [false, true]) {
        const replayed = replayAt(pairs, options, 11, actions, { hz, jitter, between });
        expect(replayed.result).toEqual(result);
        expect(replayed.events).toEqual(events);
      }
    }
  });

  test('the same presses give the same result at every rate, also when they arrive 100 ms late', () => {
    const { actions, result } = autoplay(pairs, options, 12);
    for (const hz of RATES) {
      for (const late of [0, 100]) {
        let sent = false;
        const player = ({ now, send }) => {
          if (!sent) for (const action of actions) send(action, now + action.at);
          sent = true;
        };
        expect(playLive(pairs, options, 12, { player, hz, late, jitter: true }).result).toEqual(result);
      }
    }
  });
});

const anyOptions = fc.record({
  mode: fc.constantFrom('solo', 'relaxed', 'versus'),
  size: fc.constantFrom('easy', 'normal', 'hard', 'expert'),
  seat2: fc.constantFrom('person', 'greenhorn'),
});
const runs = { seed: 2, numRuns: process.env.FULL ? 2000 : 100 };

test('in any game the breakdown adds up to the score, which is never below zero', () => {
  const press = fc.record({ wait: fc.integer({ min: 8, max: 2500 }), place: fc.nat(40) });
  fc.assert(
    fc.property(
      anyOptions.filter(({ mode }) => mode !== 'versus'),
      fc.nat(),
      fc.array(press, { maxLength: 80, size: 'max' }),
      (chosen, seed, presses) => {
        const game = sitDown(chosen, seed);
        let time = 0;
        for (const { wait, place } of presses) {
          time += wait;
          if (place < 36) game.pick(place % (2 * game.table.pairs), time);
          else game.peek(time);
          expect(game.table.state.ledger.total).toBeGreaterThanOrEqual(0);
        }
        while (!game.simulation.result()) {
          const [open] = game.placesThatAre('picked');
          const twin = game.pairs.find((pair) => pair.includes(open))?.find((place) => place !== open);
          const down = game.placesThatAre('down', 'glimpsed');
          game.pick(twin ?? down[0], (time += 1000));
        }
        const { score, breakdown, moves, seats } = game.simulation.result();
        const sum = (lines) => lines.reduce((total, { points }) => total + points, 0);
        expect(sum(breakdown)).toBe(score);
        expect(sum(game.events.filter(({ type }) => type === 'scored'))).toBe(
          sum(breakdown.filter(({ line }) => !['time', 'efficiency', 'size'].includes(line))),
        );
        expect(moves).toBe(seats[0].pairs + seats[0].misses);
      },
    ),
    runs,
  );
});

test('no forged action breaks the table', () => {
  const number = fc.oneof({ weight: 5, arbitrary: fc.integer({ min: -4, max: 36 }) }, fc.maxSafeInteger());
  const type = fc.oneof({ weight: 4, arbitrary: fc.constantFrom(ActionType.pick, ActionType.peek, HAND_OVER) }, number);
  const forged = fc.record({
    at: fc.oneof(number, fc.nat(60_000)),
    player: fc.oneof(fc.nat(2), number),
    type,
    value: number,
  });
  fc.assert(
    fc.property(
      anyOptions,
      fc.nat(),
      fc.array(fc.array(forged), { maxLength: 60, size: 'max' }),
      (chosen, seed, steps) => {
        const simulation = pairs.start(optionsWith(chosen), seed);
        const { table } = simulation;
        const count = (...states) => cardsOn(table).filter((card) => states.includes(stateOf(table, card))).length;
        steps.forEach((actions, step) => {
          simulation.step(actions, (step + 1) * 125 * STEP);
          expect(count('picked', 'missed')).toBeLessThanOrEqual(2);
          expect(count('matched')).toBe(2 * table.state.found);
          expect(table.state.ledger.total).toBeGreaterThanOrEqual(0);
        });
      },
    ),
    runs,
  );
});

test('the table keeps the first number of columns that makes whole rows', () => {
  const { simulation, table } = sitDown({ size: 'hard' });
  const notes = [0, -4, 5, 48, 6, 4].map((value) => ({ step: 0, at: 0, player: 0, type: ActionType.arrange, value }));
  expect([simulation.step(notes, STEP), table.state.columns]).toEqual([[], 6]);
});

test('picks after the last match change nothing', () => {
  const simulation = pairs.start(optionsWith({ size: 'easy' }), 3);
  const places = pairsOn(simulation.table).flat();
  const picks = [...places, ...places].map((value) => ({ step: 0, at: 0, player: 0, type: ActionType.pick, value }));
  expect(simulation.step(picks, STEP).filter(({ type }) => type === 'cleared')).toHaveLength(1);
  expect(simulation.result()).toMatchObject({ moves: 6, time: 0 });
});
