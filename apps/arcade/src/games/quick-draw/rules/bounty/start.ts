import { CUE_SYSTEMS } from '../cues/systems.ts';
import { simulate } from '../simulate.ts';
import { drawGuns } from '../street/draw-guns.ts';
import { endWave } from '../street/end-wave.ts';
import { gatherFigures } from '../street/gather-figures.ts';
import { punishEarlyShots } from '../street/punish-early-shots.ts';
import { returnFire } from '../street/return-fire.ts';
import { scoreHits } from '../street/score-hits.ts';
import { startRound } from '../street/start-round.ts';
import { endAtTimeLimit } from '../time-limit.ts';
import type { Switches } from '../versions.ts';
import { burnFuses } from './burn-fuses.ts';
import { crackSafe, turnDial } from './crack-safe.ts';
import { feint } from './feint.ts';
import { fightBoss } from './fight-boss.ts';
import { fireGatling, pullTrigger } from './fire-gatling.ts';
import { followPoster, resultOf } from './follow-poster.ts';
import { guardSafe } from './guard-safe.ts';
import { createHunt } from './hunt.ts';
import { interruptHunt } from './interrupt-hunt.ts';
import { lobSticks } from './lob-sticks.ts';
import type { Poster } from './posters.ts';
import { punishStrayShots } from './punish-stray-shots.ts';
import { returnSticks } from './return-sticks.ts';
import { smashBottles } from './smash-bottles.ts';
import { tossBottles } from './toss-bottles.ts';
import { trackKeys } from './track-keys.ts';

export function startBounty(seed: number, switches: Switches, poster: Poster) {
  return simulate(createHunt(seed, switches, poster), [
    // What time has brought.
    ...CUE_SYSTEMS,
    gatherFigures,
    startRound,
    returnFire,
    burnFuses,
    drawGuns,
    feint,
    smashBottles,
    tossBottles,
    fireGatling,
    crackSafe,
    guardSafe,
    // What the player has done.
    interruptHunt,
    trackKeys,
    punishEarlyShots,
    fightBoss,
    punishStrayShots,
    scoreHits,
    returnSticks,
    pullTrigger,
    turnDial,
    // What follows from both.
    lobSticks,
    endWave,
    followPoster,
    endAtTimeLimit(resultOf),
  ]);
}
