import { expiredAt, setTimer } from '../cues/clocks.ts';
import { LEAST_POINTS, pointsFor } from '../points.ts';
import type { DuelRound } from '../result.ts';
import { PACE, type Duel } from './duel.ts';

/** The window against which a won round is scored on the ladder. */
const SCORING_WINDOW = 700;

/** The seat that wins, null for a round to replay, or undefined while it is still open. */
function winnerOf(times: DuelRound['times']): number | null | undefined {
  const fair = times.filter((time) => typeof time === 'number');
  const best = fair.length > 0 ? Math.min(...fair) : null;
  // The fastest to fire; or, before any shot, all who have not made a false start.
  const leaders = times.flatMap((time, seat) => (time === best ? [seat] : []));
  if (leaders.length === 1) return leaders[0];
  return best === null && leaders.length > 1 ? undefined : null;
}

export function decideRound(duel: Duel) {
  if (duel.phase !== 'live') return;
  const unanswered = expiredAt(duel, duel.signal);
  const at = expiredAt(duel, duel.director) ?? unanswered;
  if (at === undefined) return;
  const round = duel.rounds.at(-1)!;
  // The computer's presses don't wait for the settled clock, so one may already be there that came later.
  const winner = winnerOf(
    round.times.map((time, seat) => (duel.Duellist.pressedAt[duel.seats[seat]] < at ? time : null)),
  );
  if (winner === undefined && unanswered === undefined) return;

  round.winner = winner ?? null;
  if (round.winner !== null) duel.Duellist.wins[duel.seats[round.winner]]++;
  const [ownTime] = round.times;
  if (winner === 0 && typeof ownTime === 'number') {
    duel.ledger.add('rounds', duel.signalsPaused > 0 ? LEAST_POINTS : pointsFor(ownTime, SCORING_WINDOW));
  }
  duel.timers.remove(duel.signal);
  duel.phase = 'decided';
  setTimer(duel, duel.director, at + PACE.lateTimes);
  duel.events.push({ type: 'decided', winner: round.winner });
}
