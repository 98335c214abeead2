import { ladderValue, type Ladder } from '@sundown/core';
import { CUE_SYSTEMS } from './cues/systems.ts';
import type { Result } from './result.ts';
import { simulate } from './simulate.ts';
import { drawGuns } from './street/draw-guns.ts';
import { endWave } from './street/end-wave.ts';
import { gatherFigures } from './street/gather-figures.ts';
import { holsterOnPause } from './street/holster-on-pause.ts';
import { punishEarlyShots } from './street/punish-early-shots.ts';
import { returnFire } from './street/return-fire.ts';
import { planRound } from './street/rounds.ts';
import { scoreHits } from './street/score-hits.ts';
import { startRound } from './street/start-round.ts';
import { createStreet, type Round, type Street } from './street/street.ts';
import { tally } from './street/tally.ts';
import { endAtTimeLimit } from './time-limit.ts';
import type { Switches } from './versions.ts';

/** A rung for each perfect wave. */
const WINDOWS: Ladder = {
  start: 2000,
  stages: [
    { by: 500, until: 500 },
    { by: 50, until: 100 },
  ],
};
/** Milliseconds from the end of one wave to the start of the next, and the part of that spent walking in. */
const BETWEEN_WAVES = 2500;
const ENTRANCE = 1000;

export interface Classic extends Street {
  readonly mode: 'classic';
}

function waveAfter(perfectWaves: number): Round {
  const window = ladderValue(perfectWaves, WINDOWS);
  return { kind: 'wave', roles: ['bandit', 'bandit', 'bandit'], window, entrance: ENTRANCE };
}

const resultOf = (classic: Classic): Result => ({ mode: 'classic', ...tally(classic) });

function planNextWave(classic: Classic) {
  if (classic.phase !== 'over') return;
  if (classic.lives === 0) classic.result = resultOf(classic);
  else planRound(classic, waveAfter(classic.perfectWaves), BETWEEN_WAVES - ENTRANCE);
}

export function startClassic(seed: number, switches: Switches) {
  return simulate<Classic>({ ...createStreet(seed, switches, waveAfter(0), 1), mode: 'classic' }, [
    ...CUE_SYSTEMS,
    gatherFigures,
    startRound,
    returnFire,
    drawGuns,
    holsterOnPause,
    punishEarlyShots,
    scoreHits,
    endWave,
    planNextWave,
    endAtTimeLimit(resultOf),
  ]);
}
