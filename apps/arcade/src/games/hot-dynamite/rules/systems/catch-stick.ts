import { isHeld, stickOf, type Camp } from '../camp.ts';
import { burnTo, hold, isSuddenDeath, lastCatchTime } from '../stick.ts';
import { CATCH, FUSE } from '../tuning.ts';

/** The target has one try. Too soon a press wastes it, which is why mashing loses. */
export function catchStick(camp: Camp, player: number, at: number) {
  const { Throw, Tally, fuses } = camp;
  const stick = stickOf(camp);
  if (stick === undefined || isHeld(camp, stick) || Throw.to[stick] !== player || Throw.isWhiffed[stick]) return;
  if (at < Throw.at[stick] + CATCH.ignored || at > lastCatchTime(camp, stick)) return;

  const seat = camp.Player.seat[player];
  if (at < Throw.landsAt[stick] - Throw.window[stick]) {
    Throw.isWhiffed[stick] = 1;
    camp.events.push({ type: 'whiff', seat });
    return;
  }
  burnTo(camp, stick, at);
  fuses.catch(stick);
  if (isSuddenDeath(camp, at)) fuses.Fuse.stopped[stick] = 0;
  hold(camp, stick, player, at);
  const isCloseCall = fuses.Fuse.remaining[stick] <= FUSE.lastSpark;
  Tally.catches[player]++;
  Tally.closeCalls[player] += Number(isCloseCall);
  camp.events.push({ type: 'catch', seat, isCloseCall });
}
