import type { Action } from '@sundown/core';
import { FULL_PRESS } from '../../contract.ts';
import { Act } from './controls.ts';

const TYPES: readonly number[] = Object.values(Act);
/** A key that is held while the mode changes can send the second driver's action to a game for one. */
const MOST_PLAYERS = 2;

/** Why no page could have sent an action, if none could. Types below 0 are the session's own. */
export function faultIn({ type, player, value }: Action): string | undefined {
  if (type < 0) return undefined;
  if (!TYPES.includes(type)) return `It uses control ${type}, which the game does not have`;
  if (player >= MOST_PLAYERS) return `It has a player ${player + 1}, and the game seats two at most`;
  if (value < 0 || value > FULL_PRESS) return `It presses a control with a strength of ${value}, out of ${FULL_PRESS}`;
  return undefined;
}
