import { STALL, type Action, type Run } from '@sundown/core';
import { isOfDevice, isPersonsSeat } from '../../games/common/seating.ts';
import { HAND_OVER, LATEST_DELIVERY, MOST_SEATS, STEP } from '../../games/contract.ts';
import { seatsOf, type Game } from '../../games/game.ts';
import { grouped } from '../../games/words.ts';
import type { PlayerRun } from '../run.ts';

/** The first release did not bound lateness. This is a press held back over four frames that all stalled. */
const HELD_BACK = 2000;
const FAST_FORWARD = 10;
const PEEK = 1;

const latenessOf = ({ step, at }: Action) => step * STEP - at;

/**
 * What else the first release could log, by game. It believed iOS, which stamps every key with 0. That earns nothing,
 * except on a card in Pairs, where it stops the clock.
 */
const FIRST_RELEASE: Partial<Record<string, (action: Action) => boolean>> = {
  'quick-draw': ({ at }) => at === 0,
  rally: (action) => action.at === 0 || latenessOf(action) <= HELD_BACK * FAST_FORWARD,
  pairs: ({ type }) => type === PEEK,
};

function isInTime({ game, rulesVersion }: Run, action: Action): boolean {
  if (latenessOf(action) <= LATEST_DELIVERY) return true;
  const excuse = rulesVersion === 1 && FIRST_RELEASE[game];
  return excuse ? latenessOf(action) <= HELD_BACK || excuse(action) : false;
}

function faultOf(run: Run, action: Action, previous: Action | undefined): string | undefined {
  if (action.type < STALL && action.type !== HAND_OVER) return `is of the unknown type ${action.type}`;
  // The core refuses any later stamp as damage.
  if (latenessOf(action) === -STEP) return 'is stamped in the step after its own';
  if (!isInTime(run, action)) return `is stamped ${grouped(latenessOf(action))} ms before it arrived`;
  if (previous?.step === action.step && previous.at > action.at) return 'is stamped before the one ahead of it';
  return undefined;
}

/** It takes a press that is stamped before an earlier one, but by less than the first release must be allowed. */
function hasSecondStartBoost({ game, result }: Run): boolean {
  const { races, tally } = result as { races?: unknown[]; tally?: { startBoosts?: unknown } };
  const boosts = tally?.startBoosts;
  return game === 'rally' && Array.isArray(races) && typeof boosts === 'number' && boosts > races.length;
}

/** What in a log no page could have made, whatever the game, as a sentence without its full stop. */
export function auditLog(run: Run): string | undefined {
  for (const [index, action] of run.actions.entries()) {
    const fault = faultOf(run, action, run.actions[index - 1]);
    if (fault) return `Input ${grouped(index + 1)} ${fault}`;
  }
  return hasSecondStartBoost(run) ? 'It has a second start boost, which only a backdated press gives' : undefined;
}

/** What about its seats no page could have made, as a sentence without its full stop. */
export function auditSeats(game: Game, run: PlayerRun): string | undefined {
  const seats = seatsOf(game, run);
  if (run.seats && seats.length > (game.mostSeats?.(run.options) ?? MOST_SEATS))
    return 'It has more seats than its mode';
  if (run.seat !== undefined && !isPersonsSeat(seats, run.seat)) return 'Its player has no seat';
  // The first release had no seats, and logged every pick in Pairs for the first player.
  if (run.rulesVersion === 1)
    return run.seats || run.actions.some(({ type }) => type === HAND_OVER) ? 'Its rules had no seats' : undefined;
  const index = run.actions.findIndex((action) => !isOfDevice(action) && !isPersonsSeat(seats, action.player));
  return index < 0 ? undefined : `Input ${grouped(index + 1)} is for a seat in which no person sits`;
}
