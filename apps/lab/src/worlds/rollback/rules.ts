import { clamp, createRandom, createSnapshots, type Action } from '@sundown/core';
import { createWorld } from 'bitecs';

export const [STEP, FALL] = [8, 500];
export const [YOU, RIVAL] = [0, 1];
const [SPEED, REACH, LEFT, RIGHT] = [0.17, 12, 24, 376];

export interface Grab {
  player: number;
  /** The coin's number, and where it lay. */
  coin: number;
  x: number;
}

/** Two players run for coins. An action's value is a heading: -1, 0 or 1. */
export function startScramble(seed: number) {
  const state = {
    time: 0,
    players: [110, 290].map((x) => ({ x, heading: 0, facing: 1, moves: 0, score: 0 })),
    coins: [60, 200, 340].map((x, coin) => ({ coin, x, landsAt: 0 })),
    dropped: 3,
    random: createRandom(seed, 'coins'),
  };

  function step(actions: readonly Action[], time: number) {
    state.time = time;
    for (const { player, value } of actions) {
      const runner = state.players[player];
      runner.heading = Math.sign(value);
      runner.facing = runner.heading || runner.facing;
      runner.moves++;
    }
    for (const runner of state.players) {
      runner.x = clamp(runner.x + runner.heading * SPEED * STEP, LEFT, RIGHT);
    }
    const grabs: Grab[] = [];
    state.coins.forEach(({ coin, x, landsAt }, slot) => {
      const gaps = state.players.map((runner) => Math.abs(runner.x - x));
      const player = gaps[YOU] <= gaps[RIVAL] ? YOU : RIVAL;
      if (time < landsAt || gaps[player] > REACH) return;
      grabs.push({ player, coin, x });
      state.players[player].score++;
      state.coins[slot] = {
        coin: state.dropped++,
        x: state.random.int(LEFT, RIGHT),
        landsAt: time + FALL,
      };
    });
    return grabs;
  }

  const snapshots = createSnapshots(createWorld(), { state });
  return { step, result: () => undefined, snapshots, state };
}

export type Scramble = ReturnType<typeof startScramble>['state'];
