import { Icon } from '@sundown/assets/look/icon.tsx';
import { formatNumber } from '../../../messages/format.ts';
import type { Plate } from '../../party-view/plate.tsx';
import { t } from '../messages/play.ts';
import { goldFactorOf, heatOf, jamOf, type Gallery } from '../rules/gallery.ts';

/** Heat is shown in this many steps, so that a plate is not rendered in every frame. */
const HEAT_STEPS = 20;

interface Standing {
  score: number;
  heat: number;
  leads: boolean;
  goldFactor: number;
}

export function plateOf(gallery: Gallery, seat: number): Plate<Standing> {
  const { tallies, now } = gallery.state;
  const { score } = tallies[seat];
  const leads = tallies.every((other) => other.score <= score) && tallies.some((other) => other.score < score);
  const goldFactor = goldFactorOf(gallery, seat);
  return {
    readout: { score, leads, goldFactor, heat: Math.round(heatOf(gallery, seat, now) * HEAT_STEPS) / HEAT_STEPS },
    standing:
      goldFactor > 1 ? t('standing.last', { score, goldFactor }) : t(leads ? 'standing.leader' : 'standing', { score }),
    look: jamOf(gallery, seat, now) && 'hurt',
    isDown: gallery.Trigger.isDown[gallery.guns[seat]],
  };
}

export function Readout({ score, heat, leads, goldFactor }: Standing) {
  return (
    <>
      <b>{formatNumber(score)}</b>
      <span class="alley-heat" style={`--heat: ${heat}`} />
      {leads && (
        <span class="alley-rank leader">
          <Icon name="life" />
        </span>
      )}
      {goldFactor > 1 && <span class="alley-rank last">{t('goldFactor', { goldFactor })}</span>}
    </>
  );
}
