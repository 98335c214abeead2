import { times } from '../../../art/mesh/patterns.ts';
import { formatNumber } from '../../../messages/format.ts';
import type { Plate } from '../../party-view/plate.tsx';
import { t } from '../messages/play.ts';
import { isOut, type Camp } from '../rules/camp.ts';
import { figuresOf } from '../rules/result.ts';
import { scoreOf } from '../rules/score.ts';
import type { Sight } from '../rules/sight.ts';
import { canComeBack } from '../rules/systems/light-stick.ts';
import { COMEBACK, LIVES } from '../rules/tuning.ts';

/** On a 16-unit square. */
const SHAPES = {
  heart: 'M8 14.5C-3 7 3-2 8 4.5C13-2 19 7 8 14.5Z',
  flame: 'M8 1C9 5 13 6 13 10.5A5 4.5 0 0 1 3 10.5Q3 8 5 6Q5.5 8 6.5 8Q6 4 8 1Z',
};

interface Pips {
  shape: keyof typeof SHAPES;
  filled: number;
  count: number;
  /** Only for a seat alone. */
  score?: number;
}

/** Hearts for lives, or flames on the way to a comeback. */
export function Readout({ shape, filled, count, score }: Pips) {
  if (count === 0) return <span>{t('readout.out')}</span>;
  return (
    <span class="dynamite-pips">
      {times(count, (pip) => (
        <svg key={pip} class={pip < filled ? shape : 'empty'} viewBox="0 0 16 16">
          <path d={SHAPES[shape]} />
        </svg>
      ))}
      {score !== undefined && <b>{formatNumber(score)}</b>}
    </span>
  );
}

export function plateOf(camp: Camp, { hold, flight }: Sight, player: number): Plate<Pips> {
  const [seat, lives] = [camp.Player.seat[player], camp.Player.lives[player]];
  if (!isOut(camp, player)) {
    const score = camp.seats.length === 1 ? scoreOf(figuresOf(camp, player)) : undefined;
    const isInvolved = (hold?.seat ?? flight?.to) === seat;
    return {
      readout: { shape: 'heart', filled: lives, count: LIVES[camp.seats.length - 1], score },
      standing: t('standing', { lives }),
      look: isInvolved ? (hold?.isStunned ? 'hurt' : 'hot') : undefined,
    };
  }
  const flares = canComeBack(camp, player, camp.state.clock.now) ? COMEBACK.flares : 0;
  const hits = Math.min(camp.Out.hits[player], flares);
  return {
    readout: { shape: 'flame', filled: hits, count: flares },
    standing: flares ? t('standing.stoking', { hits, flares }) : t('standing.out'),
    look: 'out',
  };
}
