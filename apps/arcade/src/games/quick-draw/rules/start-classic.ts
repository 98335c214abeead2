import { ladderValue, type Ladder } from '@sundown/core';
import type { Setup } from '../../contract.ts';
import type { Result } from './base/result.ts';
import { endAtTimeLimit } from './base/time-limit.ts';
import { standInFor } from './bot/stand-in.ts';
import { showCuesToComputers } from './cues/note-frames.ts';
import { CUE_SYSTEMS } from './cues/systems.ts';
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
import { componentsOf, createStreet, livesOf, type Round, type Street } from './street/street.ts';
import { streetTally } from './street/tally.ts';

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

export type Classic = Street & { mode: 'classic' };

function waveAfter(perfectWaves: number): Round {
  const window = ladderValue(perfectWaves, WINDOWS);
  return { kind: 'wave', roles: ['bandit', 'bandit', 'bandit'], window, entrance: ENTRANCE };
}

const resultOf = (classic: Classic): Result => ({ mode: 'classic', ...streetTally(classic) });

function planNextWave(classic: Classic) {
  if (classic.flow.phase !== 'over') return;
  if (livesOf(classic) === 0) classic.flow.result = resultOf(classic);
  else planRound(classic, waveAfter(classic.flow.perfectWaves), BETWEEN_WAVES - ENTRANCE);
}

const SYSTEMS = [
  ...CUE_SYSTEMS,
  gatherFigures,
  startRound,
  returnFire,
  drawGuns,
  showCuesToComputers,
  holsterOnPause,
  punishEarlyShots,
  scoreHits,
  endWave,
  planNextWave,
  endAtTimeLimit(resultOf),
];

export function startClassic(setup: Setup) {
  const state: Classic = { mode: 'classic', ...createStreet(setup, waveAfter(0), 1) };
  return simulate(setup, {
    state,
    systems: SYSTEMS,
    components: componentsOf(state),
    ...standInFor(state, setup.seed),
  });
}
