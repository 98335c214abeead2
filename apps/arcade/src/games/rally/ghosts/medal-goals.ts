import { METALS } from '../../../art/scenery/trophy.ts';
import type { GhostGoal } from '../../presentation.ts';
import { medalsOf } from '../custom/medals.ts';
import { t } from '../messages/play.ts';
import { MEDALS } from '../rules/results/result.ts';
import { type RallyOptions, tracksOf } from '../rules/world/options.ts';
import { planOf } from '../tracks/index.ts';
import { driveForMedal } from './medal-run.ts';

export function medalGoals(options: RallyOptions): GhostGoal[] {
  const medals = medalsOf(planOf(tracksOf(options)[0]));
  if (!medals) return [];
  return MEDALS.toReversed().map((medal) => ({
    key: medal,
    name: t('ghost.medal', { medal }),
    tint: METALS[medal],
    score: medals[medal],
    play: () => driveForMedal(options, medal, medals[medal]),
  }));
}
