import { areOnline } from '../../../common/seating.ts';
import { isHeld, settledTime, stickOf, type Camp } from '../camp.ts';
import { burnTo, hold, lastCatchTime } from '../stick.ts';
import { ONLINE } from '../tuning.ts';

/** A stick that was not caught stays with its target all the same, who is stunned while the fuse burns on. */
export function fumbleStick(camp: Camp) {
  const stick = stickOf(camp);
  if (stick === undefined || isHeld(camp, stick)) return;
  const at = lastCatchTime(camp, stick);
  if (at + (areOnline(camp.seats) ? ONLINE.fumbleWait : 0) >= settledTime(camp)) return;
  const player = camp.Throw.to[stick];
  burnTo(camp, stick, at);
  hold(camp, stick, player, at, true);
  camp.Tally.fumbles[player]++;
  camp.events.push({ type: 'fumble', seat: camp.Player.seat[player] });
}
