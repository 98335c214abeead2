import type { Setup } from '../../contract.ts';
import { endAtTimeLimit } from './base/time-limit.ts';
import { showCuesToComputers } from './cues/note-frames.ts';
import { CUE_SYSTEMS } from './cues/systems.ts';
import { closeRound, resultOf } from './duel/close-round.ts';
import { decideRound } from './duel/decide-round.ts';
import { createDuel } from './duel/duel.ts';
import { giveSignal } from './duel/give-signal.ts';
import { interruptRound } from './duel/interrupt-round.ts';
import { openRound } from './duel/open-round.ts';
import { readyComputers } from './duel/ready-computers.ts';
import { beginEntrance, regroup } from './duel/regroup.ts';
import { awaitsOthers, timeComputers, timePresses } from './duel/time-presses.ts';
import { simulate } from './simulate.ts';

const SYSTEMS = [
  ...CUE_SYSTEMS,
  regroup,
  openRound,
  giveSignal,
  showCuesToComputers,
  readyComputers,
  timeComputers,
  decideRound,
  interruptRound,
  timePresses,
  closeRound,
  endAtTimeLimit(resultOf),
];

export function startDuel(setup: Setup, firstRival: number, hasTricks: boolean) {
  const state = createDuel(setup, firstRival, hasTricks);
  beginEntrance(state, 0);
  const { Duellist, Aiming } = state;
  return simulate(setup, {
    state,
    systems: SYSTEMS,
    components: { Duellist, Aiming },
    awaitsOthers: (action) => awaitsOthers(state, action),
  });
}
