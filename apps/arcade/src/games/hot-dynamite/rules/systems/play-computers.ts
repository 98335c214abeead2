import { entitiesWith, type Action } from '@sundown/core';
import { removeComponent } from 'bitecs';
import { levelIn } from '../../../common/seating.ts';
import { HAND_OVER } from '../../../contract.ts';
import { cueOf, planPress } from '../bot.ts';
import { playersOf, put, type Camp } from '../camp.ts';
import { SKILLS } from '../tuning.ts';

export function handOver(camp: Camp, { type, player: seat, value }: Action, at: number) {
  if (type !== HAND_OVER) return;
  const player = playersOf(camp)[seat];
  if (value > 0) put(camp.world, player, camp.Computer, { since: at, cue: 0, pressAt: Infinity });
  else removeComponent(camp.world, player, camp.Computer);
}

/** Each computer plans one press for each new situation. */
function planPresses(camp: Camp, computers: readonly number[]) {
  const { Computer, Player, seats, state } = camp;
  for (const player of computers) {
    const cue = cueOf(camp, player);
    if (cue === Computer.cue[player]) continue;
    const seat = Player.seat[player];
    const at = planPress(camp, player, SKILLS[levelIn(seats[seat])], state.errors[seat]);
    Computer.cue[player] = cue;
    Computer.pressAt[player] = Math.max(at, Computer.since[player]);
  }
}

/** Makes the presses that are due, each at the very time that was planned. */
export function playComputers(camp: Camp, press: (camp: Camp, player: number, at: number) => void) {
  const { pressAt } = camp.Computer;
  const computers = entitiesWith(camp.world, camp.Computer);
  planPresses(camp, computers);
  const due = computers.filter((player) => pressAt[player] <= camp.state.clock.now);
  for (const player of due.sort((a, b) => pressAt[a] - pressAt[b])) {
    press(camp, player, pressAt[player]);
    pressAt[player] = Infinity;
  }
}
