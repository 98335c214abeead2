import type { Play } from '../../presentation.ts';
import { t } from '../messages/play.ts';
import type { Result } from '../rules/base/result.ts';
import { POSTERS } from '../rules/bounty/posters.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions } from '../rules/modes.ts';
import { starsMeasure } from '../rules/summary.ts';

/** After a capture: the next poster on the wall, or after the last one the first boss who is still at large. */
export function nextBounty(result: Result, play: Pick<Play<QuickDrawOptions, QuickDraw>, 'options' | 'best'>) {
  if (result.mode !== 'bounty' || !result.feats.boss) return undefined;
  const index = POSTERS.indexOf(posterOf(play.options));
  const wall = POSTERS.map(({ id }) => ({ ...play.options, poster: id }));
  const options = wall.at(index + 1) ?? wall.slice(0, index).find((other) => !play.best(starsMeasure(other)));
  return options && { label: t('results.nextBounty'), options };
}
