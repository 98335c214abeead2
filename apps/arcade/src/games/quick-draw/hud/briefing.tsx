import type { Play } from '../../presentation.ts';
import { grouped } from '../../words.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions } from '../rules/modes.ts';
import { starsMeasure } from '../summary.ts';
import { Stars } from './panels.tsx';

/** A poster's reward, and the most stars that the player has earned on it. */
export function Briefing({ play }: { play: Play<QuickDrawOptions, QuickDraw> }) {
  const { options } = play;
  if (options.mode !== 'bounty') return null;
  return (
    <p class="quick-draw-briefing">
      <b>Reward {grouped(posterOf(options).reward)}</b>
      <Stars filled={play.best(starsMeasure(options)) ?? 0} of={3} label="Stars earned" />
    </p>
  );
}
