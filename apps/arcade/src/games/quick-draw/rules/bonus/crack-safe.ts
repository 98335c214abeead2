import { setTimer, takeDue } from '../base/timers.ts';
import { heldKeys, isLive, SAFE, type Hunt } from '../bounty/hunt.ts';
import { ledgerOf } from '../street/street.ts';
import { closeBonusRound } from './close-bonus-round.ts';

/** A tumbler falls each time the ring fills, and the last one opens the safe. */
export function crackSafe(hunt: Hunt) {
  if (!isLive(hunt, 'safe')) return;
  for (const { age } of hunt.holds.update(hunt.stop.elapsed)) {
    hunt.events.push({
      type: 'tumbler',
      lane: SAFE.lane,
      points: ledgerOf(hunt).add('bonus', SAFE.points),
      count: ++hunt.Safe.tumblers[hunt.safe],
    });
    if (hunt.Safe.tumblers[hunt.safe] === SAFE.tumblers)
      return closeBonusRound(hunt, true, Math.ceil(hunt.clock.now - age));
  }
  const timeUp = takeDue(hunt, hunt.phaseTimer);
  if (timeUp !== undefined) closeBonusRound(hunt, false, timeUp);
  else if (!hunt.timers.has(hunt.phaseTimer)) setTimer(hunt, hunt.phaseTimer, hunt.flow.liveFrom + SAFE.limit);
}

/** Any lane's key turns the dial. */
export function turnDial(hunt: Hunt) {
  if (!isLive(hunt, 'safe')) return;
  if (heldKeys(hunt).length > 0) hunt.holds.press(hunt.safe);
  else hunt.holds.release(hunt.safe);
}
