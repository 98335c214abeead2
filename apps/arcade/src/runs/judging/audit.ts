import { STALL, type Action, type Run } from '@sundown/core';
import { isOfDevice, isPersonsSeat } from '../../games/common/seating.ts';
import { HAND_OVER, LATEST_DELIVERY, MOST_SEATS, STEP } from '../../games/contract.ts';
import { seatsOf, type Game } from '../../games/game.ts';
import type { PlayerRun } from '../run.ts';
import type { Finding } from './findings.ts';

/** The first release did not bound lateness. This is a press held back over four frames that all stalled. */
const HELD_BACK = 2000;
const FAST_FORWARD = 10;
const PEEK = 1;

const latenessOf = ({ step, at }: Action) => step * STEP - at;

/**
 * What else the first release could log, by game. It trusted iOS, which stamps every key with 0. That earns nothing,
 * except on a card in Pairs, where it stops the clock.
 */
const FIRST_RELEASE: Record<string, (action: Action) => boolean> = {
  'quick-draw': ({ at }) => at === 0,
  rally: (action) => action.at === 0 || latenessOf(action) <= HELD_BACK * FAST_FORWARD,
  pairs: ({ type }) => type === PEEK,
};

/** A later game's rules start at version 1 too, but have seats and bounded stamps from the first. */
export const isOfFirstRelease = ({ game, rulesVersion }: Pick<Run, 'game' | 'rulesVersion'>) =>
  rulesVersion === 1 && Object.hasOwn(FIRST_RELEASE, game);

function isInTime(run: Run, action: Action): boolean {
  if (latenessOf(action) <= LATEST_DELIVERY) return true;
  return isOfFirstRelease(run) && (latenessOf(action) <= HELD_BACK || FIRST_RELEASE[run.game](action));
}

function auditInput(run: Run, index: number): Finding | undefined {
  const action = run.actions[index];
  const previous: Action | undefined = run.actions[index - 1];
  const { type, value } = action;
  const input = index + 1;
  if (type < STALL && type !== HAND_OVER) return { id: 'input.unknownType', values: { input, type } };
  if (type === HAND_OVER && value !== 0 && value !== 1) return { id: 'input.badHandOver', values: { input } };
  // The core refuses any later stamp as damage.
  if (latenessOf(action) === -STEP) return { id: 'input.early', values: { input } };
  if (!isInTime(run, action)) return { id: 'input.backdated', values: { input, time: latenessOf(action) } };
  if (previous?.step === action.step && previous.at > action.at) return { id: 'input.outOfOrder', values: { input } };
  return undefined;
}

/** A second boost needs a backdated press, which can be within the lateness that the first release is allowed. */
function hasSecondStartBoost({ game, result }: Run): boolean {
  const { races, tally } = result as { races?: unknown[]; tally?: { startBoosts?: unknown } };
  const boosts = tally?.startBoosts;
  return game === 'rally' && Array.isArray(races) && typeof boosts === 'number' && boosts > races.length;
}

/** What in a log no page could have made, whatever the game. */
export function auditLog(run: Run): Finding | undefined {
  for (const index of run.actions.keys()) {
    const finding = auditInput(run, index);
    if (finding) return finding;
  }
  return hasSecondStartBoost(run) ? { id: 'replay.secondStartBoost' } : undefined;
}

/** What about its seats no page could have made. */
export function auditSeats(game: Game, run: PlayerRun): Finding | undefined {
  // The first release had no seats, and logged every pick in Pairs for the first player.
  if (isOfFirstRelease(run)) {
    const usesSeats = run.seats || run.seat !== undefined || run.actions.some(({ type }) => type === HAND_OVER);
    return usesSeats ? { id: 'seats.notInRules' } : undefined;
  }
  const seats = seatsOf(game, run);
  if (run.seats && seats.length > (game.mostSeats?.(run.options) ?? MOST_SEATS)) return { id: 'seats.tooMany' };
  if (run.seat !== undefined && !isPersonsSeat(seats, run.seat)) return { id: 'seats.noPlayer' };
  const index = run.actions.findIndex((action) => !isOfDevice(action) && !isPersonsSeat(seats, action.player));
  return index < 0 ? undefined : { id: 'input.noPerson', values: { input: index + 1 } };
}
