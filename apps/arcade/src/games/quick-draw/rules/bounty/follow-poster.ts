import type { BountyResult } from '../result.ts';
import { planRound } from '../street/rounds.ts';
import { tally } from '../street/tally.ts';
import type { Hunt } from './hunt.ts';
import { rematch } from './posters.ts';

const POINTS_A_LIFE = 1000;
/** Milliseconds from the end of a round to the next one's entrance. */
const REST = { afterWave: 1400, afterBonus: 2200, betweenBouts: 700 };

export function resultOf(hunt: Hunt): BountyResult {
  const boss = hunt.bossHealth === 0;
  const feats = { boss, bonus: hunt.bonusWon, unharmed: hunt.shots.every(({ outcome }) => outcome === 'hit') };
  const stars = boss ? Object.values(feats).filter(Boolean).length : 0;
  return { mode: 'bounty', ...tally(hunt), feats, stars, bottles: hunt.bottles, tumblers: hunt.tumblers };
}

/** Goes down the poster's rounds, and stays with the boss until one side is beaten. */
export function followPoster(hunt: Hunt) {
  if (hunt.phase !== 'over') return;
  const { round } = hunt;
  if (hunt.bossHealth === 0) hunt.ledger.add('bonus', hunt.poster.reward + POINTS_A_LIFE * hunt.lives);
  if (hunt.lives === 0 || hunt.bossHealth === 0) hunt.result = resultOf(hunt);
  else if (round.kind === 'boss') planRound(hunt, rematch(round), REST.betweenBouts);
  else planRound(hunt, hunt.rounds[++hunt.stage], round.kind === 'wave' ? REST.afterWave : REST.afterBonus);
}
