import { advanceClocks } from '../cues/advance-clocks.ts';
import { noteFrames } from '../cues/note-frames.ts';
import { simulate } from '../simulate.ts';
import { closeRound } from './close-round.ts';
import { decideRound } from './decide-round.ts';
import { createDuel } from './duel.ts';
import { giveSignal } from './give-signal.ts';
import { openRound, restartOnPause } from './open-round.ts';
import { readyRival } from './ready-rival.ts';
import { regroup } from './regroup.ts';
import { timePresses, timeRival } from './time-presses.ts';

/** One person climbs the ladder from `firstRival`; two to four face each other. */
export function startDuel(seed: number, people: number, firstRival: number) {
  return simulate(createDuel(seed, people, firstRival), [
    advanceClocks,
    noteFrames,
    regroup,
    openRound,
    giveSignal,
    readyRival,
    timeRival,
    decideRound,
    restartOnPause,
    timePresses,
    closeRound,
  ]);
}
