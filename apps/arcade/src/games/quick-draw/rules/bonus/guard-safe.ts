import { expiredAt, setTimer, takeDue } from '../base/timers.ts';
import { heldKeys, isLive, SAFE, type Hunt } from '../bounty/hunt.ts';
import { scheduleDraws } from '../street/schedule-draws.ts';
import { setStance } from '../street/shots.ts';
import { figuresOf } from '../street/street.ts';
import { closeBonusRound } from './close-bonus-round.ts';

/** A guard who has woken gives the player one window to let go, then stares for a while, and dozes off again. */
export function guardSafe(hunt: Hunt) {
  const [guard] = figuresOf(hunt);
  if (!isLive(hunt, 'safe') || hunt.Figure.stance[guard] !== 'drawn') return;
  const lane = hunt.Figure.lane[guard];
  const awakeAt = expiredAt(hunt, guard);
  if (awakeAt !== undefined) setTimer(hunt, guard, awakeAt + hunt.random.int(...SAFE.stare));
  if (hunt.timers.has(guard) && heldKeys(hunt).length > 0) {
    setStance(hunt, guard, 'fired');
    hunt.events.push({ type: 'caught', lane });
    return closeBonusRound(hunt, false, hunt.clock.settled);
  }
  const drowsyAt = takeDue(hunt, guard);
  if (drowsyAt === undefined) return;
  scheduleDraws(hunt, [guard], drowsyAt);
  hunt.events.push({ type: 'doze', lane });
}
