import { hasComponent } from 'bitecs';
import { isHeld, stickOf, type Camp } from '../camp.ts';
import { burnTo, lastCatchTime } from '../stick.ts';
import { FLIGHT } from '../tuning.ts';

/**
 * Nobody can time a catch across a pause, so a stick on its way to a person starts its flight again, as the slowest lob.
 * That happens once a throw, or pausing could run the clock down.
 */
export function replayThrow(camp: Camp, at: number) {
  const { world, Throw } = camp;
  const stick = stickOf(camp);
  if (stick === undefined || isHeld(camp, stick) || Throw.isWhiffed[stick] || Throw.isReplayed[stick]) return;
  if (hasComponent(world, Throw.to[stick], camp.Computer) || at > lastCatchTime(camp, stick)) return;
  burnTo(camp, stick, at);
  Throw.at[stick] = at;
  Throw.landsAt[stick] = at + FLIGHT.duration[0];
  Throw.isReplayed[stick] = 1;
}
