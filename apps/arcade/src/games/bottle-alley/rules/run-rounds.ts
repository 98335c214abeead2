import { removeComponent, removeEntity } from 'bitecs';
import { STEP } from '../../contract.ts';
import { isSmashed, jamOf, jugOf, phaseAt, type Gallery } from './gallery.ts';
import { toss } from './toss-targets.ts';
import { COUNT_IN, LONGEST, RAIL, ROUNDS, SHOWDOWN, SWEEP, TOSS } from './tuning.ts';

/** The jug comes on a step, so that it is tossed at the very time that reactions count from. */
function scheduleJug({ state }: Gallery, from: number) {
  state.jugAt = STEP * Math.ceil((from + state.random.int(...SHOWDOWN.wait)) / STEP);
}

/** Deals the sights out afresh: evenly round the rail, and every other one the other way. */
export function openRound(gallery: Gallery, index: number) {
  const { world, Jam, guns, tosses, state, events } = gallery;
  const { now, random } = state;
  const firstToss = index === 0 ? COUNT_IN : SHOWDOWN.glide - TOSS.lead;
  const offset = random.between(0, RAIL.stations);
  const sights = guns.map((_, slot) => ({
    start: offset + (slot * RAIL.stations) / guns.length,
    direction: slot % 2 ? -1 : 1,
  }));
  const closesAt = (index === 0 ? COUNT_IN : now) + SWEEP;
  state.round = { index, opensAt: now, closesAt, sights: random.shuffle(sights) };
  state.jugTakers = [];
  scheduleJug(gallery, closesAt + SHOWDOWN.glide);
  for (const gun of guns) {
    removeComponent(world, gun, Jam);
    tosses.add(gun, { duration: firstToss + random.int(0, TOSS.gap[0] / 2) });
  }
  if (index > 0) events.push({ type: 'round', index });
}

export function runRounds(gallery: Gallery) {
  const { state, events } = gallery;
  const { now, round, jugAt } = state;
  const isRoundOver = now >= jugAt + SHOWDOWN.lasts;
  if (now === round.closesAt) events.push({ type: 'gather' });
  if (now === jugAt) toss(gallery, 'jug', 0, now, now + SHOWDOWN.hang);
  state.isOver = now >= LONGEST || (isRoundOver && round.index === ROUNDS.length - 1);
  if (state.isOver) events.push({ type: 'over' });
  else if (isRoundOver) openRound(gallery, round.index + 1);
}

/** A pause would give away the jug's moment, or spoil it. So the wait starts over, unless a bullet is on its way. */
export function putShowdownOff(gallery: Gallery) {
  const { world, Target, guns, Trigger, state, events } = gallery;
  const { now, settled, pending } = state;
  const phase = phaseAt(gallery, now);
  if (phase === 'jug') {
    const jug = jugOf(gallery);
    if (jug === undefined || isSmashed(gallery, jug) || now > Target.downAt[jug]) return;
    const hasFired = (seat: number) => Trigger.isDown[guns[seat]] || pending.some((press) => press.seat === seat);
    if (guns.some((_, seat) => hasFired(seat) && !jamOf(gallery, seat, settled))) return;
    removeEntity(world, jug);
    events.push({ type: 'withdrawn' });
  } else if (phase !== 'wait') return;
  scheduleJug(gallery, now);
}
