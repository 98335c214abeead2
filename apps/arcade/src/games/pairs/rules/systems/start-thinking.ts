import type { Substep } from '../substep.ts';
import { isComputersTurn, pickedCard, type Table } from '../table.ts';
import { THINKING } from '../tuning.ts';

/** Starts the delay before a computer's next pick. */
export function startThinking(table: Table, { at }: Substep) {
  const { toMove, turnSince, now, random } = table.state;
  if (!isComputersTurn(table) || table.thinking.has(toMove)) return;
  const [least, most] = pickedCard(table) === undefined ? THINKING.first : THINKING.second;
  // A seat may be taken over before its turn has begun.
  const wait = Math.max(turnSince - at, 0);
  table.thinking.add(toMove, { duration: wait + random.int(least, most), elapsed: now - at });
}
