// The systems that decide the game. They run a millisecond at a time, `LATE_PRESS` behind the guard.
import { addComponent, hasComponent, removeComponent } from 'bitecs';
import { LATE_PRESS } from '../../contract.ts';
import type { Phase } from './guard.ts';
import { timeOnTheJob, tumblersOf, type Heist } from './heist.ts';
import { CLOSE_CALL, COUNT_IN, GREED, HANDS_UP, SAFE, TIME_LIMIT, TRAILING, TUMBLER } from './tuning.ts';

export const isCaught = ({ world, Caught }: Heist, robber: number) => hasComponent(world, robber, Caught);

const isSeen = ({ state: { judged }, Robber }: Heist, robber: number) =>
  judged.phase === 'look' && judged.time >= Robber.seenAt[robber];

const leadingWork = ({ robbers, Safe }: Heist) =>
  robbers.reduce((most, robber) => Math.max(most, Safe.work[robber]), 0);

/** From 0 for the leader to 1 for a robber who is a tumbler or more behind. */
const trailing = (work: number, leading: number) => Math.min((leading - work) / TUMBLER, 1);

function changePhase(heist: Heist, phase: Phase) {
  const { state, robbers, Robber, Safe, handsUp } = heist;
  const { judged } = state;
  for (const robber of robbers) {
    if (phase === 'turn') Robber.margin[robber] = 0;
    if (phase === 'look') {
      const grace = TRAILING.grace * trailing(Safe.work[robber], leadingWork(heist));
      Robber.seenAt[robber] = judged.time + Math.round(grace);
    }
    if (judged.phase === 'look' && isCaught(heist, robber)) handsUp.add(robber, { duration: HANDS_UP });
  }
  judged.phase = phase;
  if (phase === 'turn') judged.turnedAt = judged.time;
}

function changeHold(heist: Heist, robber: number, isDown: boolean) {
  const { Robber, state } = heist;
  const wasTooLate = !isDown && isCaught(heist, robber) && Robber.releasedAt[robber] < state.judged.turnedAt;
  if (wasTooLate) Robber.margin[robber] = Robber.seenAt[robber] - state.judged.time;
  Robber.isHolding[robber] = Number(isDown);
  if (!isDown) Robber.releasedAt[robber] = state.judged.time;
}

function applyChanges(heist: Heist) {
  const { changes, judged } = heist.state;
  while (changes[0]?.at <= judged.time) {
    const change = changes.shift()!;
    if ('phase' in change) changePhase(heist, change.phase);
    else changeHold(heist, change.robber, change.isDown);
  }
}

function noteEscapes({ robbers, Robber, Tally, state: { judged }, events }: Heist) {
  for (const robber of robbers) {
    if (judged.time !== Robber.seenAt[robber] || Robber.isHolding[robber]) continue;
    if (judged.phase !== 'look' || Robber.releasedAt[robber] < judged.turnedAt) continue;
    Robber.margin[robber] = judged.time - Robber.releasedAt[robber];
    if (Robber.margin[robber] >= CLOSE_CALL) continue;
    Tally.closeCalls[robber]++;
    events.push({ type: 'closeCall', seat: Robber.seat[robber] });
  }
}

function catchRobbers(heist: Heist) {
  const { world, robbers, Robber, Safe, Tally, Caught, events } = heist;
  for (const robber of robbers) {
    if (!Robber.isHolding[robber] || !isSeen(heist, robber) || isCaught(heist, robber)) continue;
    addComponent(world, robber, Caught);
    Safe.work[robber] = Math.max(Safe.work[robber] - TUMBLER, 0);
    Robber.margin[robber] = 0;
    Tally.caught[robber]++;
    events.push({ type: 'caught', seat: Robber.seat[robber] });
  }
}

function crackSafes(heist: Heist) {
  const { robbers, Robber, Safe, Tally, state, events } = heist;
  if (state.judged.time < COUNT_IN) return;
  const isDaring = state.judged.phase !== 'doze';
  const leading = leadingWork(heist);
  for (const robber of robbers) {
    if (!Robber.isHolding[robber] || isCaught(heist, robber)) continue;
    const before = tumblersOf(heist, robber);
    const speed = (isDaring ? GREED : 1) + TRAILING.haste * trailing(Safe.work[robber], leading);
    Safe.work[robber] = Math.min(Safe.work[robber] + speed, SAFE);
    if (isDaring) Tally.daring[robber]++;
    if (tumblersOf(heist, robber) > before) events.push({ type: 'tumbler', seat: Robber.seat[robber] });
  }
}

function lowerHands({ world, handsUp, Caught, state }: Heist) {
  if (state.judged.phase !== 'doze') return;
  for (const { entity } of handsUp.update(1)) removeComponent(world, entity, Caught);
}

function endGame(heist: Heist) {
  const { robbers, Safe, state, events } = heist;
  state.isOver = timeOnTheJob(heist) === TIME_LIMIT || robbers.some((robber) => Safe.work[robber] === SAFE);
  if (state.isOver) events.push({ type: 'over' });
}

export function judge(heist: Heist) {
  const { state } = heist;
  while (!state.isOver && state.judged.time < state.now - LATE_PRESS) {
    applyChanges(heist);
    noteEscapes(heist);
    catchRobbers(heist);
    crackSafes(heist);
    lowerHands(heist);
    state.judged.time++;
    endGame(heist);
  }
}
