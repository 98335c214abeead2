import { isComputersTurn, turnOf } from '../rules/table.ts';
import type { PairsPlay } from './display.ts';

/** The seat to move, if a person plays it at this screen. Otherwise the screen can only watch. */
export function localSeatToMove({ simulation: { table }, shown, watching }: PairsPlay): number | undefined {
  const seat = turnOf(table);
  return !watching && shown.includes(seat) && !isComputersTurn(table) ? seat : undefined;
}

/** Whether a press on a card would count now. */
export function isLocalTurn(play: PairsPlay): boolean {
  const { now, turnSince } = play.simulation.table.state;
  return localSeatToMove(play) !== undefined && now >= turnSince;
}
