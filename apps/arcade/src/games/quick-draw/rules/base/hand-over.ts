import { addComponent, removeComponent } from 'bitecs';
import { HAND_OVER } from '../../../contract.ts';
import { playersOf, type Base } from './base.ts';

/** The player whose seat the action in hand gives to the computer, or takes back. */
export function handedOver(state: Base): number | undefined {
  const { action } = state.stop;
  return action?.type === HAND_OVER ? playersOf(state)[action.player] : undefined;
}

export function handOver(state: Base) {
  const player = handedOver(state);
  if (player === undefined) return;
  if (state.stop.action!.value > 0) addComponent(state.world, player, state.Computer);
  else removeComponent(state.world, player, state.Computer);
}
