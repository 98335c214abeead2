import { isComputersTurn, previousSeat, turnOf } from '../rules/table.ts';
import type { PairsPlay } from './display.ts';

/** The seat to move, if a person plays it at this screen. Otherwise the screen can only watch. */
export function localSeatToMove({ simulation: { table }, shown, watching }: PairsPlay): number | undefined {
  const seat = turnOf(table);
  return !watching && shown.includes(seat) && !isComputersTurn(table) ? seat : undefined;
}

/** Whether presses are dropped while a missed pair is up. A room keeps them, unless both people are at this screen. */
export function isBetweenTurns({ simulation: { table }, shown, isLive }: PairsPlay): boolean {
  const isShared = !isLive || (shown.includes(turnOf(table)) && shown.includes(previousSeat(table)));
  return isShared && table.state.now < table.state.turnSince;
}

/** Whether a press on a card would count now. */
export const isLocalTurn = (play: PairsPlay) => localSeatToMove(play) !== undefined && !isBetweenTurns(play);
