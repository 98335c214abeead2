// The systems that run at once, on `now`. They only queue what happens: `judging.ts` draws the consequences.
import { clamp, PAUSE, type Action } from '@sundown/core';
import { isForged, PRESS } from '../../common/party/party.ts';
import { HAND_OVER, STEP } from '../../contract.ts';
import { beginNextPhase } from './guard.ts';
import type { Change, Heist } from './heist.ts';
import { COUNT_IN, RESUME } from './tuning.ts';

function queue({ state: { changes } }: Heist, change: Change) {
  changes.splice(changes.findLastIndex(({ at }) => at <= change.at) + 1, 0, change);
}

export function advanceClock({ state }: Heist) {
  const waiting = Math.min(state.resume.left, STEP);
  state.resume.left -= waiting;
  state.resume.waited += waiting;
  state.now += STEP - waiting;
}

export function moveGuard(heist: Heist) {
  const { guard, now } = heist.state;
  if (now < guard.until) return;
  beginNextPhase(guard);
  queue(heist, { at: guard.since, phase: guard.phase });
  heist.events.push({ type: guard.phase === 'doze' && guard.previous === 'stir' ? 'feint' : guard.phase });
}

/** A pause lets go of every button, so the game then waits for them to be pressed again. */
export function waitAfterPause({ state, robbers, Button }: Heist, actions: readonly Action[]) {
  const { resume, now } = state;
  const pause = actions.find(({ type }) => type === PAUSE);
  if (!pause || now < COUNT_IN || resume.count === RESUME.most) return;
  if (resume.left === 0 && !robbers.some((robber) => Button.isDown[robber])) return;
  resume.pausedAt = clamp(pause.at - resume.waited, resume.pausedAt, now);
  resume.count++;
  resume.left = RESUME.time;
  resume.endsAt = now + resume.waited + RESUME.time;
}

export function readButtons(heist: Heist, actions: readonly Action[]) {
  const { state, robbers, Button } = heist;
  for (const { type, player, value, at } of actions) {
    if (type !== PRESS && type !== HAND_OVER) continue;
    const robber = robbers[player];
    // Whoever takes a seat over starts with its button up.
    const isDown = type === PRESS && value > 0;
    if (Number(isDown) === Button.isDown[robber]) continue;
    Button.isDown[robber] = Number(isDown);
    const { pausedAt, endsAt, waited } = state.resume;
    Button.changedAt[robber] = clamp(at < endsAt ? pausedAt : at - waited, Button.changedAt[robber], state.now);
    queue(heist, { at: Button.changedAt[robber], robber, isDown });
  }
}

export function noteForgeries({ state }: Heist, actions: readonly Action[]) {
  for (const action of actions) if (isForged(action)) state.suspects.add(action.player);
}
