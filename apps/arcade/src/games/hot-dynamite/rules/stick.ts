import { isHeld, livesLeft, put, type Camp } from './camp.ts';
import { rivalsOf } from './aim.ts';
import { AIM, CATCH, FUSE, SUDDEN_DEATH, TIME_LIMIT } from './tuning.ts';

/** How much of the time since `burntTo` counts for the fuse. */
function burning(camp: Camp, stick: number, time: number) {
  const elapsed = Math.max(time - camp.Stick.burntTo[stick], 0);
  if (isHeld(camp, stick)) return elapsed;
  return Math.min(elapsed, Math.max(camp.fuses.Fuse.remaining[stick] - FUSE.lastSpark, 0));
}

/** The fuse is burnt only when the stick changes hands, so that a press which is delivered late counts at its own time. */
export function burnTo(camp: Camp, stick: number, time: number) {
  camp.fuses.update(burning(camp, stick, time));
  camp.Stick.burntTo[stick] = time;
}

/** What is left of the fuse at a time, and of a catch's stop, if nothing is pressed until then. */
export function fuseAt(camp: Camp, stick: number, time: number) {
  const { remaining, stopped } = camp.fuses.Fuse;
  const burnt = burning(camp, stick, time) - stopped[stick];
  return { left: Math.max(remaining[stick] - Math.max(burnt, 0), 0), stopped: Math.max(-burnt, 0) };
}

/** Whether time is so short that a catch does not stop the fuse. */
export const isSuddenDeath = (camp: Camp, time: number) =>
  camp.seats.length > 1 && TIME_LIMIT - time < SUDDEN_DEATH * (livesLeft(camp) - 1);

/** When a held stick goes off. */
export const blastTime = ({ Stick, fuses: { Fuse } }: Camp, stick: number) =>
  Stick.burntTo[stick] + Fuse.stopped[stick] + Fuse.remaining[stick];

/** The last moment at which a stick in the air can be caught. */
export const lastCatchTime = ({ Throw }: Camp, stick: number) => Throw.landsAt[stick] + Throw.window[stick] + CATCH.lag;

/** When the latest throw is over the fire. */
export const crossingTime = ({ Throw }: Camp, stick: number) => (Throw.at[stick] + Throw.landsAt[stick]) / 2;

/** Puts a stick in a player's hands. The aim starts at either edge of any rival, so that no seat is favoured. */
export function hold(camp: Camp, stick: number, by: number, since: number, isFumbled = false) {
  put(camp.world, stick, camp.Held, {
    by,
    since,
    isFumbled: Number(isFumbled),
    readyAt: since + (isFumbled ? CATCH.stun : AIM.delay),
    aimStart: camp.state.random.int(0, 2 * rivalsOf(camp, by).length - 1),
  });
}
