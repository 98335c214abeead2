import { expiredAt, setTimer, takeDue } from '../cues/clocks.ts';
import { settle } from '../street/blows.ts';
import { giveMoments } from '../street/moments.ts';
import { closeBonusRound } from './close-bonus-round.ts';
import { isLive, SAFE, type Hunt } from './hunt.ts';

/** A guard who has woken gives the player one window to let go, then stares for a while, and dozes off again. */
export function guardSafe(hunt: Hunt) {
  const [guard] = hunt.figures;
  if (!isLive(hunt, 'safe') || hunt.Figure.stance[guard] !== 'drawn') return;
  const lane = hunt.Figure.lane[guard];
  const awakeAt = expiredAt(hunt, guard);
  if (awakeAt !== undefined) setTimer(hunt, guard, awakeAt + hunt.random.int(...SAFE.stare));
  if (hunt.timers.has(guard) && hunt.held.length > 0) {
    settle(hunt, guard, 'fired');
    hunt.events.push({ type: 'caught', lane });
    return closeBonusRound(hunt, false, hunt.settled);
  }
  const drowsyAt = takeDue(hunt, guard);
  if (drowsyAt === undefined) return;
  giveMoments(hunt, [guard], drowsyAt);
  hunt.events.push({ type: 'doze', lane });
}
