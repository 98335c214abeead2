// What the screen shows of the stick at a time, by seat. The view draws from it, and test players play from it.
import { aimAt, rivalsOf } from './aim.ts';
import { isHeld, isOver, stickOf, type Camp } from './camp.ts';
import { fuseAt, isSuddenDeath } from './stick.ts';

function holdOf(camp: Camp, stick: number, time: number) {
  const { Held, Player } = camp;
  const { target, ...aim } = aimAt(camp, stick, time);
  const rivals = rivalsOf(camp, Held.by[stick]).map((rival) => Player.seat[rival]);
  const isReady = time >= Held.readyAt[stick];
  return {
    seat: Player.seat[Held.by[stick]],
    age: time - Held.since[stick],
    isStunned: Held.isFumbled[stick] === 1 && !isReady,
    aim: isReady ? { ...aim, target: Player.seat[target], rivals } : undefined,
  };
}

const flightOf = ({ Throw, Player }: Camp, stick: number, time: number) => ({
  from: Player.seat[Throw.from[stick]],
  to: Player.seat[Throw.to[stick]],
  age: time - Throw.at[stick],
  /** Below 0 while a late catch is still awaited. */
  landsIn: Throw.landsAt[stick] - time,
  window: Throw.window[stick],
  isFastball: Throw.isFastball[stick] === 1,
  isWhiffed: Throw.isWhiffed[stick] === 1,
});

export interface Sight {
  fuse?: ReturnType<typeof fuseAt> & { isSuddenDeath: boolean };
  hold?: ReturnType<typeof holdOf>;
  flight?: ReturnType<typeof flightOf>;
}

/** It is empty between two sticks. */
export function sightOf(camp: Camp, time: number): Sight {
  const stick = stickOf(camp);
  if (stick === undefined || isOver(camp)) return {};
  const fuse = { ...fuseAt(camp, stick, time), isSuddenDeath: isSuddenDeath(camp, time) };
  return isHeld(camp, stick)
    ? { fuse, hold: holdOf(camp, stick, time) }
    : { fuse, flight: flightOf(camp, stick, time) };
}
