import { CUE_SYSTEMS } from '../cues/systems.ts';
import { simulate } from '../simulate.ts';
import { endAtTimeLimit } from '../time-limit.ts';
import type { Switches } from '../versions.ts';
import { closeRound, resultOf } from './close-round.ts';
import { decideRound } from './decide-round.ts';
import { createDuel } from './duel.ts';
import { giveSignal } from './give-signal.ts';
import { interruptRound } from './interrupt-round.ts';
import { openRound } from './open-round.ts';
import { readyRival } from './ready-rival.ts';
import { regroup } from './regroup.ts';
import { timePresses, timeRival } from './time-presses.ts';

/** One person climbs the ladder from `firstRival`; two to four face each other. */
export function startDuel(seed: number, switches: Switches, people: number, firstRival: number) {
  return simulate(createDuel(seed, switches, people, firstRival), [
    ...CUE_SYSTEMS,
    regroup,
    openRound,
    giveSignal,
    readyRival,
    timeRival,
    decideRound,
    interruptRound,
    timePresses,
    closeRound,
    endAtTimeLimit(resultOf),
  ]);
}
