import type { BountyResult } from '../base/result.ts';
import { planRound } from '../street/rounds.ts';
import { ledgerOf, livesOf } from '../street/street.ts';
import { streetTally } from '../street/tally.ts';
import { bossHealthOf, type Hunt } from './hunt.ts';
import { rematch } from './posters.ts';

const POINTS_A_LIFE = 1000;
/** Milliseconds from the end of a round to the next one's entrance. */
const REST = { afterWave: 1400, afterBonus: 2200, betweenBouts: 700 };

export function resultOf(hunt: Hunt): BountyResult {
  const boss = bossHealthOf(hunt) === 0;
  const feats = {
    boss,
    bonus: hunt.flow.bonusWon,
    unharmed: hunt.Player.shots[hunt.player].every(({ outcome }) => outcome === 'hit'),
  };
  const stars = boss ? Object.values(feats).filter(Boolean).length : 0;
  return {
    mode: 'bounty',
    ...streetTally(hunt),
    feats,
    stars,
    bottles: hunt.Gatling.bottles[hunt.gatling],
    tumblers: hunt.Safe.tumblers[hunt.safe],
  };
}

/** Goes down the poster's rounds, and stays with the boss until one side is beaten. */
export function followPoster(hunt: Hunt) {
  if (hunt.flow.phase !== 'over') return;
  const { round } = hunt.flow;
  if (bossHealthOf(hunt) === 0) ledgerOf(hunt).add('bonus', hunt.poster.reward + POINTS_A_LIFE * livesOf(hunt));
  if (livesOf(hunt) === 0 || bossHealthOf(hunt) === 0) hunt.flow.result = resultOf(hunt);
  else if (round.kind === 'boss') planRound(hunt, rematch(round), REST.betweenBouts);
  else planRound(hunt, hunt.rounds[++hunt.flow.stage], round.kind === 'wave' ? REST.afterWave : REST.afterBonus);
}
