import { createRandom } from '@sundown/core';
import { FULL_PRESS } from '../../contract.ts';
import { Act } from './controls.ts';
import { createMemory } from './memory.ts';
import { peekFill } from './readouts.ts';
import type { PairsSimulation } from './simulation.ts';
import { isComputersTurn } from './table.ts';

/** A good player, but not a perfect one. */
const MEMORY_SHARE = 0.6;
/** Milliseconds from one press to the next. */
const PACE = { least: 550, most: 1000 };
/** Milliseconds to look at the deal, at a missed pair or at a peek. */
const LOOK = 1100;

/** Plays the people's seats from what it has seen, by the same actions as they would. */
export function autopilot({ table }: PairsSimulation, seed: number, memoryShare = MEMORY_SHARE) {
  const random = createRandom(seed, 'autopilot');
  const memory = createMemory(table.cards.length, memoryShare);
  let nextPressAt = LOOK;

  return (time: number) => {
    for (const event of table.events) {
      memory.watch(event);
      if (event.type === 'missed' || event.type === 'peeked') nextPressAt = time + LOOK;
    }
    if (time < nextPressAt || isComputersTurn(table)) return [];
    nextPressAt = time + random.int(PACE.least, PACE.most);
    const wantsPeek = peekFill(table) === 1 && table.lastMiss !== undefined;
    const command = wantsPeek
      ? { type: Act.peek, value: FULL_PRESS }
      : { type: Act.pick, value: memory.choose(random) };
    return [{ ...command, player: 0, at: time - 1 }];
  };
}
