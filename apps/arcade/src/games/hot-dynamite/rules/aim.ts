import { standingOf, type Camp } from './camp.ts';
import { AIM } from './tuning.ts';

/** Whom a holder can throw to, in seat order. Someone who plays alone juggles. */
export const rivalsOf = (camp: Camp, holder: number) =>
  camp.seats.length === 1 ? [holder] : standingOf(camp).filter((player) => player !== holder);

/** Where a held stick's aim is. It sweeps to and fro along the rivals, and `along` is 0.5 on the middle of the first. */
export function aimAt(camp: Camp, stick: number, time: number) {
  const { by, readyAt, aimStart } = camp.Held;
  const rivals = rivalsOf(camp, by[stick]);
  const length = rivals.length * AIM.dwell;
  const swept = (aimStart[stick] * AIM.dwell + Math.max(time - readyAt[stick], 0)) % (2 * length);
  const position = length - Math.abs(swept - length);
  const crossed = Math.floor(swept / AIM.dwell);
  return {
    along: position / AIM.dwell,
    target: rivals[Math.min(crossed, 2 * rivals.length - 1 - crossed)],
    isBullseye: Math.abs((position % AIM.dwell) - AIM.dwell / 2) <= AIM.bullseye,
  };
}
