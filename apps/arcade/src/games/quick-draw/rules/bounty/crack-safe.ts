import { setTimer, takeDue } from '../cues/clocks.ts';
import { closeBonusRound } from './close-bonus-round.ts';
import { isLive, SAFE, type Hunt } from './hunt.ts';

/** A tumbler falls each time the ring fills, and the last one opens the safe. */
export function crackSafe(hunt: Hunt) {
  if (!isLive(hunt, 'safe')) return;
  for (const { age } of hunt.holds.update(hunt.moved.now)) {
    hunt.events.push({
      type: 'tumbler',
      lane: 1,
      points: hunt.ledger.add('bonus', SAFE.points),
      count: ++hunt.tumblers,
    });
    if (hunt.tumblers === SAFE.tumblers) return closeBonusRound(hunt, true, Math.ceil(hunt.now - age));
  }
  const timeUp = takeDue(hunt, hunt.director);
  if (timeUp !== undefined) closeBonusRound(hunt, false, timeUp);
  else if (!hunt.timers.has(hunt.director)) setTimer(hunt, hunt.director, hunt.liveFrom + SAFE.limit);
}

/** Any lane's key turns the dial. */
export function turnDial(hunt: Hunt) {
  if (!isLive(hunt, 'safe')) return;
  if (hunt.held.length > 0) hunt.holds.press(hunt.prop);
  else hunt.holds.release(hunt.prop);
}
