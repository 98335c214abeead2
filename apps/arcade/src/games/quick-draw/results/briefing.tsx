import type { Play } from '../../presentation.ts';
import { Stars } from '../hud/panels.tsx';
import { t } from '../messages/play.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions } from '../rules/modes.ts';
import { starsMeasure } from '../rules/summary.ts';

/** A poster's reward, and the most stars that the player has earned on it. */
export function Briefing({ play }: { play: Play<QuickDrawOptions, QuickDraw> }) {
  const { options } = play;
  if (options.mode !== 'bounty') return null;
  return (
    <p class="quick-draw-briefing">
      <b>{t('reward', { points: posterOf(options).reward })}</b>
      <Stars filled={play.best(starsMeasure(options)) ?? 0} of={3} label={t('starsEarned')} />
    </p>
  );
}
