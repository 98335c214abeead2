// What a round with a trick shows at present. It reads only the calls that have been made.
import { clamp } from '@sundown/core';
import { playersOf } from '../rules/base/base.ts';
import { roundsOfMatch, type Duel } from '../rules/duel/duel.ts';
import { entranceOf } from '../rules/duel/regroup.ts';
import { delayOf, isTimingTrick, type Call, type TimingTrick, type Trick } from '../rules/duel/tricks.ts';

/** Milliseconds. The sky is empty for a moment before the next call, so that even a like one is seen to come. */
const CALL_LASTS = 750;

/** It counts down from `from`, and shows only the first `shown` numbers. */
export const COUNTDOWN = { from: 5, shown: 3 };

/** The trick whose rule is being announced. */
export function announcedTrick({ flow, clock }: Duel): Trick | undefined {
  const isAnnouncing = flow.phase === 'entrance' && clock.now < flow.opensAt - entranceOf(roundsOfMatch(flow).length);
  return isAnnouncing && clock.now > 0 ? flow.trick : undefined;
}

/** The call in the sky. A signal for all stays until the round is decided. */
export function callInView({ flow, clock }: Duel): Call | undefined {
  const call = flow.phase === 'live' ? flow.calls.at(-1) : undefined;
  return call && (call.seats.length > 1 || clock.now < flow.calledAt + CALL_LASTS) ? call : undefined;
}

/** How near a timing trick is to its moment on a seat's screen, from 0 to 1. */
export function timingInView(duel: Duel, seat = 0): { trick: TimingTrick; progress: number } | undefined {
  const { trick } = duel.flow;
  if (!isTimingTrick(trick) || !callInView(duel)) return undefined;
  const elapsed = duel.clock.now - duel.Cue.shownAt[playersOf(duel)[seat]];
  return { trick, progress: clamp(elapsed / delayOf(trick), 0, 1) };
}
