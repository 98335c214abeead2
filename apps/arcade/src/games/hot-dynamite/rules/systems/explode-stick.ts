import { removeEntity } from 'bitecs';
import { isHeld, put, settledTime, standingOf, stickOf, wasThrown, type Camp } from '../camp.ts';
import { blastTime } from '../stick.ts';
import { BREAK } from '../tuning.ts';

/** The blast takes a life from the holder, and ends the game if that leaves nobody to throw to. */
export function explodeStick(camp: Camp) {
  const { world, Player, Throw, state } = camp;
  const stick = stickOf(camp);
  if (stick === undefined || !isHeld(camp, stick)) return;
  const at = blastTime(camp, stick);
  if (at >= settledTime(camp)) return;

  const player = camp.Held.by[stick];
  if (wasThrown(camp, stick) && Throw.from[stick] !== player) camp.Tally.knockouts[Throw.from[stick]]++;
  removeEntity(world, stick);
  Player.blastedAt[player] = at;
  const isOut = --Player.lives[player] === 0;
  if (isOut) put(world, player, camp.Out, { hits: 0, pressedAt: at });
  camp.events.push({ type: 'blast', seat: Player.seat[player], isOut });

  if (standingOf(camp).length < Math.min(camp.seats.length, 2)) state.endedAt = at;
  else state.nextStickAt = at + BREAK;
}
