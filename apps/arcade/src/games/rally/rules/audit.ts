import type { Action } from '@sundown/core';
import { isPersonsSeat } from '../../common/seating.ts';
import { FULL_PRESS, type Seat, type Phrase } from '../../contract.ts';
import { ACTION_TYPES } from './world/controls.ts';

/** In the first release, a key that was held while the mode changed could act for a second player in a game for one. */
const SEATS_NEVER_FAULTED = 2;

/** Why no page could have sent an action, if none could. Types below 0 are the same in every game. */
export function faultIn({ type, player, value }: Action, seats: readonly Seat[]): Phrase | undefined {
  if (type < 0) return undefined;
  if (!ACTION_TYPES.includes(type)) return { id: 'fault.control', values: { type } };
  if (player >= SEATS_NEVER_FAULTED && !isPersonsSeat(seats, player))
    return { id: 'fault.player', values: { number: player + 1 } };
  if (value < 0 || value > FULL_PRESS) return { id: 'fault.strength', values: { value, most: FULL_PRESS } };
  return undefined;
}
