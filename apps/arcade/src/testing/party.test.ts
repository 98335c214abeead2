import { expect, test } from 'vitest';
import { rank } from '../games/common/party/party.ts';
import { PARTY } from '../games/seat-options.ts';
import { idler, playParty, reacting, seatEdge, winShares } from './party.ts';

const BELL = 400;
const END = 1200;

/** The first press after the bell wins. Seat 0 has `headStart` ms taken off its time. */
const bellGame = (headStart = 0) => ({
  ...PARTY,
  start(_options, _seed, { seats }) {
    const times = seats.map(() => END);
    const simulation = {
      now: 0,
      step(actions, time) {
        simulation.now = time;
        for (const { player, value, at } of actions) if (value) times[player] = at - BELL - (player ? 0 : headStart);
        return [];
      },
      result() {
        const figures = times.map((time) => ({ time }));
        return simulation.now < END ? undefined : rank(figures, (one, other) => one.time - other.time);
      },
    };
    return simulation;
  },
});

const listener = (delay, error) =>
  reacting({ delay, error, see: ({ now }) => now >= BELL, decide: () => (hasRung) => hasRung });

test('a player presses their delay after the screen shows the cue, within a step', () => {
  const { rows } = playParty(bellGame(), [listener(240, 0), listener(400, 0)], 1).result;
  expect(rows.map(({ time }) => Math.floor(time / 8) * 8)).toEqual([240, 400]);
});

test('wins are counted for the player, whichever seat they sat in, and a shared one is split', () => {
  expect(winShares(bellGame(), [listener(400), listener(250), idler], 4)).toEqual([0, 1, 0]);
  expect(winShares(bellGame(), [idler, idler], 4)).toEqual([0.5, 0.5]);
});

test('a seat’s head start of 20 ms shows as an edge, and a fair game has none', () => {
  expect(seatEdge(bellGame(20), listener(250), 4, 200).edge).toBeGreaterThan(3);
  expect(seatEdge(bellGame(), listener(250), 4, 200).edge).toBeLessThan(3);
});
