import { withRules } from '../../game.ts';
import { STEP } from '../../contract.ts';
import { hotDynamite } from '../index.ts';
import { isOut, playersOf } from '../rules/camp.ts';
import { sightOf } from '../rules/sight.ts';
import { AIM } from '../rules/tuning.ts';

export const game = await withRules(hotDynamite);

/** When a press is called for, by what the screen showed at `time`. */
function momentIn({ hold, flight }, seat, time, isStoking) {
  if (flight && isStoking) return time + (flight.landsIn - flight.age) / 2;
  if (flight?.to === seat) return time + flight.landsIn;
  if (hold?.seat !== seat || hold.isStunned) return undefined;
  return time + (hold.aim ? 0 : AIM.delay - hold.age) + AIM.dwell / 2;
}

/**
 * Sees the screen, and can answer what is new on it only after `delay` ms, give or take a fifth. A press that it times
 * is off by a normal error, whose standard deviation is 30 ms and an eighth of its delay.
 */
export const person =
  (delay) =>
  ({ simulation: { camp }, seat, random }) => {
    const deviation = () => 2 * (random.float() + random.float() + random.float() - 1.5);
    let situation;
    let pressAt = Infinity;
    return (time) => {
      const sight = sightOf(camp, time - STEP);
      const now = `${sight.hold?.seat} ${sight.hold?.isStunned} ${sight.flight?.to}`;
      if (now !== situation) {
        situation = now;
        const moment = momentIn(sight, seat, time - STEP, isOut(camp, playersOf(camp)[seat]));
        const earliest = time + delay * random.between(0.8, 1.2);
        if (moment !== undefined) pressAt = Math.max(moment + (30 + delay / 8) * deviation(), earliest);
      }
      if (time <= pressAt) return false;
      pressAt = Infinity;
      return true;
    };
  };
