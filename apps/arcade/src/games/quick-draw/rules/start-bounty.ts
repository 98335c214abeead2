import type { Setup } from '../../contract.ts';
import { endAtTimeLimit } from './base/time-limit.ts';
import { crackSafe, turnDial } from './bonus/crack-safe.ts';
import { fireGatling, pullTrigger } from './bonus/fire-gatling.ts';
import { guardSafe } from './bonus/guard-safe.ts';
import { smashBottles } from './bonus/smash-bottles.ts';
import { tossBottles } from './bonus/toss-bottles.ts';
import { standInFor } from './bot/stand-in.ts';
import { burnFuses } from './bounty/burn-fuses.ts';
import { feint } from './bounty/feint.ts';
import { fightBoss, introduceBoss } from './bounty/fight-boss.ts';
import { followPoster, resultOf } from './bounty/follow-poster.ts';
import { createHunt } from './bounty/hunt.ts';
import { interruptHunt } from './bounty/interrupt-hunt.ts';
import { lobSticks } from './bounty/lob-sticks.ts';
import type { Poster } from './bounty/posters.ts';
import { punishStrayShots } from './bounty/punish-stray-shots.ts';
import { returnSticks } from './bounty/return-sticks.ts';
import { trackKeys } from './bounty/track-keys.ts';
import { showCuesToComputers } from './cues/note-frames.ts';
import { CUE_SYSTEMS } from './cues/systems.ts';
import { simulate } from './simulate.ts';
import { drawGuns } from './street/draw-guns.ts';
import { endWave } from './street/end-wave.ts';
import { gatherFigures } from './street/gather-figures.ts';
import { punishEarlyShots } from './street/punish-early-shots.ts';
import { returnFire } from './street/return-fire.ts';
import { scoreHits } from './street/score-hits.ts';
import { startRound } from './street/start-round.ts';
import { componentsOf } from './street/street.ts';

const SYSTEMS = [
  // What time has brought.
  ...CUE_SYSTEMS,
  gatherFigures,
  introduceBoss,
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
  showCuesToComputers,
  endWave,
  followPoster,
  endAtTimeLimit(resultOf),
];

export function startBounty(setup: Setup, poster: Poster) {
  const state = createHunt(setup, poster);
  const { Keys, Boss, Stick, Bottle, Bullet, Gatling, Safe } = state;
  const components = { ...componentsOf(state), Keys, Boss, Stick, Bottle, Bullet, Gatling, Safe };
  return simulate(setup, { state, systems: SYSTEMS, components, ...standInFor(state, setup.seed) });
}
