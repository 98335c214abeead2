import type { Action } from '@sundown/core';
import { STEP, HAND_OVER } from '../../contract.ts';
import type { RallyGame } from './game-state.ts';
import { retire, handOver, handBack } from './pilot/take-over.ts';
import { ActionType, releasedControls } from './world/controls.ts';
import { applyAction, applyPausedAction, moveHands } from './world/input.ts';
import type { RaceWorld } from './world/race-world.ts';
import { isPiloted } from './world/readouts.ts';

function pressControl(race: RaceWorld, kart: number, action: Action, time: number, isAtPause: boolean) {
  const input = race.Input[kart];
  const stamped = race.state.time + STEP - Math.max(time - action.at, 0);
  const at = race.switches.revsOutOfOrder ? stamped : Math.max(stamped, input.revvedAt);
  (isAtPause ? applyPausedAction : applyAction)(input, action, at);
}

/** Carries out an action for its own seat. `time` is the play time at the end of the step. */
export function takeAction({ race, state }: RallyGame, action: Action, time: number, isAtPause: boolean) {
  const { player: seat, type, value } = action;
  const [kart, hands] = [race.karts()[seat], state.hands[seat]];
  if (type === HAND_OVER) {
    // The rules hear of no release while a person is away.
    hands.held = releasedControls();
    if (value > 0) handOver(race, kart);
    else handBack(race, kart, hands);
  } else if (type === ActionType.retire && value > 0) retire(race, kart);
  else if (type === ActionType.goOn && value > 0) state.isReady[seat] = state.phase === 'standings';
  else if (type === ActionType.giveUp && value > 0) state.hasGivenUp[seat] = !race.switches.noSkipOrGiveUp;
  else {
    moveHands(hands, action);
    if (!isPiloted(race, kart)) pressControl(race, kart, action, time, isAtPause);
  }
}
