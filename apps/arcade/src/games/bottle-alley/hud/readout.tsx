import { Icon } from '@sundown/assets/look/icon.tsx';
import { formatNumber } from '../../../messages/format.ts';
import type { Plate } from '../../party-view/plate.tsx';
import { t } from '../messages/play.ts';
import { heatOf, isUnderdog, jamOf, type Gallery } from '../rules/gallery.ts';
import { UNDERDOG } from '../rules/tuning.ts';

/** Heat is shown in this many steps, so that a plate is not rendered in every frame. */
const HEAT_STEPS = 20;

interface Standing {
  score: number;
  heat: number;
  rank: 'leader' | 'last' | undefined;
}

export function plateOf(gallery: Gallery, seat: number): Plate<Standing> {
  const { tallies, now } = gallery.state;
  const { score } = tallies[seat];
  const leads = tallies.every((other) => other.score <= score) && tallies.some((other) => other.score < score);
  const rank = leads ? 'leader' : isUnderdog(gallery, seat) ? 'last' : undefined;
  return {
    readout: { score, rank, heat: Math.round(heatOf(gallery, seat, now) * HEAT_STEPS) / HEAT_STEPS },
    standing: t(rank ? `standing.${rank}` : 'standing', { score }),
    look: jamOf(gallery, seat, now) && 'hurt',
    isDown: gallery.Trigger.isDown[gallery.guns[seat]],
  };
}

export function Readout({ score, heat, rank }: Standing) {
  return (
    <>
      <b>{formatNumber(score)}</b>
      <span class="alley-heat" style={`--heat: ${heat}`} />
      {rank && (
        <span class={`alley-rank ${rank}`}>
          {rank === 'leader' ? <Icon name="life" /> : t('double', { times: UNDERDOG })}
        </span>
      )}
    </>
  );
}
