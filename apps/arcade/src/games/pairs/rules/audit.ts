import { PAUSE, STALL, type Action } from '@sundown/core';
import { isPersonsSeat } from '../../common/seating.ts';
import { HAND_OVER, type Seat } from '../../contract.ts';
import { ActionType } from './actions.ts';

export type Fault = 'seat' | 'type' | 'card';

const TYPES: readonly number[] = [...Object.values(ActionType), HAND_OVER, PAUSE, STALL];

/** Why no page could have sent an action. Player 0 always passes, as pauses and version 1's presses are logged for it. */
export function faultOf({ player, type, value }: Action, seats: readonly Seat[], cards: number): Fault | undefined {
  if (player !== 0 && !isPersonsSeat(seats, player)) return 'seat';
  if (!TYPES.includes(type)) return 'type';
  return type === ActionType.pick && (value < 0 || value >= cards) ? 'card' : undefined;
}
