import './posters.css';
import type { Play } from '../../presentation.ts';
import { Stars } from '../hud/panels.tsx';
import { t } from '../messages/play.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions } from '../rules/modes.ts';
import { starsMeasure } from '../rules/summary.ts';
import { faceOf } from '../view/faces.ts';
import { lettersOfLine } from '../../../ui/letters.ts';

/** One sheet of the wall, round the name that its radio button gives. Only a boss who was brought in has given stars. */
export function WallPoster({ id, play }: { id: string; play: Play<QuickDrawOptions, QuickDraw> }) {
  const options = { ...play.options, poster: id };
  const poster = posterOf(options);
  const stars = play.best(starsMeasure(options)) ?? 0;
  return (
    <span class="wall-poster">
      <span class="title" style={lettersOfLine(t('wanted'))}>
        {t('wanted')}
      </span>
      <span class="mug-shot">
        <img src={faceOf(poster.id)} alt="" />
        {stars > 0 && <span class="stamp">{t('captured')}</span>}
      </span>
      <span class="reward">{t('bounty', { points: poster.reward })}</span>
      <Stars filled={stars} of={3} label={t('starsEarned')} />
    </span>
  );
}
