import type { Action } from '@sundown/core';
import { STEP, HAND_OVER } from '../../contract.ts';
import type { RallyGame } from './game-state.ts';
import { retire, handOver, handBack } from './pilot/take-over.ts';
import { ActionType, releasedControls } from './world/controls.ts';
import { applyAction, applyPausedAction, moveHands } from './world/input.ts';
import type { RaceWorld } from './world/race-world.ts';
import { findKart, isPiloted } from './world/readouts.ts';

function pressControl(race: RaceWorld, kart: number, action: Action, time: number, isAtPause: boolean) {
  const input = race.Input[kart];
  const stamped = race.state.time + STEP - Math.max(time - action.at, 0);
  const at = race.switches.revsOutOfOrder ? stamped : Math.max(stamped, input.revvedAt);
  (isAtPause ? applyPausedAction : applyAction)(input, action, at);
}

/** On a grid that waits, revving the engine says that a driver is ready. */
const REVS: readonly number[] = [ActionType.accelerate, ActionType.drift];

/** What an action does to its seat, whether or not that is on the track. */
function actOnSeat({ race, state }: RallyGame, action: Action) {
  const { player: seat, type, value } = action;
  const hands = state.hands[seat];
  moveHands(hands, action);
  // The rules hear of no release while a person is away.
  if (type === HAND_OVER) hands.held = releasedControls();
  if (!(value > 0)) return;
  if (type === HAND_OVER) state.handedOverAt[seat] = race.state.time;
  if (type === ActionType.giveUp) state.hasGivenUp[seat] = !race.switches.noSkipOrGiveUp;
  if (type === ActionType.goOn && state.phase !== 'racing') state.isReady[seat] = true;
  if (REVS.includes(type) && state.phase === 'waiting') state.isReady[seat] = true;
}

/** Carries out an action for its own seat. `time` is the play time at the end of the step. */
export function takeAction(game: RallyGame, action: Action, time: number, isAtPause: boolean) {
  const { race, state } = game;
  const { player: seat, type, value } = action;
  actOnSeat(game, action);
  const kart = findKart(race, seat);
  if (kart === undefined) return;
  if (type === HAND_OVER && value > 0) handOver(race, kart);
  else if (type === HAND_OVER) handBack(race, kart, state.hands[seat]);
  else if (type === ActionType.retire && value > 0) retire(race, kart);
  else if (!isPiloted(race, kart)) pressControl(race, kart, action, time, isAtPause);
}
