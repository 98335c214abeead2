// What a round with a trick shows at present. It reads only the calls that have been made.
import { playersOf } from '../rules/base/base.ts';
import { roundsOfMatch, type Duel } from '../rules/duel/duel.ts';
import { entranceOf } from '../rules/duel/regroup.ts';
import { COUNTDOWN, type Call, type Trick } from '../rules/duel/tricks.ts';

/** Milliseconds. The sky is empty for a moment before the next call, so that even a like one is seen to come. */
const CALL_LASTS = 750;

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

/** The countdown's number on a seat's screen, or `hidden` once the player has to count alone. */
export function countInView(duel: Duel, seat = 0): number | 'hidden' | undefined {
  if (duel.flow.trick !== 'countdown' || !callInView(duel)) return undefined;
  const elapsed = Math.max(0, duel.clock.now - duel.Cue.shownAt[playersOf(duel)[seat]]);
  const beats = Math.floor(elapsed / COUNTDOWN.beat);
  return beats < COUNTDOWN.shown ? COUNTDOWN.from - beats : 'hidden';
}
