import { createRandom } from '@sundown/core';
import { FULL_PRESS } from '../../contract.ts';
import { ActionType } from './actions.ts';
import { chooseCard, createMemory, remember } from './memory.ts';
import { inSight, peekFill } from './readouts.ts';
import type { PairsSimulation } from './simulation.ts';
import { isComputersTurn, turnOf } from './table.ts';

/** A good player, but not a perfect one. */
const MEMORY_SHARE = 0.6;
/** Milliseconds from one press to the next. */
const PACE = { least: 550, most: 1000 };
/** Milliseconds to look at the deal, at a missed pair or at a peek. */
const LOOK = 1100;

/** Plays the people's seats from what it has seen, by the same actions as they would. */
export function autopilot({ table, latestEvents }: PairsSimulation, seed: number, memoryShare = MEMORY_SHARE) {
  const random = createRandom(seed, 'autopilot');
  const memory = createMemory(2 * table.pairs, memoryShare);
  let nextPressAt = LOOK;

  return (time: number) => {
    for (const event of latestEvents()) {
      remember(memory, event);
      if (event.type === 'missed' || event.type === 'peeked') nextPressAt = time + LOOK;
    }
    if (time < nextPressAt || isComputersTurn(table)) return [];
    nextPressAt = time + random.int(PACE.least, PACE.most);
    const wantsPeek = peekFill(table) === 1 && table.state.lastMiss !== undefined;
    const command = wantsPeek
      ? { type: ActionType.peek, value: FULL_PRESS }
      : { type: ActionType.pick, value: chooseCard(memory, inSight(table), random) };
    return [{ ...command, player: turnOf(table), at: time - 1 }];
  };
}
