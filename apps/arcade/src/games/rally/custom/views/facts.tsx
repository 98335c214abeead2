import { METALS } from '../../../../art/scenery/trophy.ts';
import { formatRaceTime } from '../../../../messages/format.ts';
import { MEDALS } from '../../rules/results/result.ts';
import { t as setup } from '../../setup/words.ts';
import type { Layout } from '../../tracks/track.ts';
import { openTrack } from '../index.ts';
import { medalsOf } from '../medals.ts';
import { useSketch } from './sketch.ts';
import { t } from './words.ts';

/** The most striking first. */
function featuresOf({ plan, hazards, bridges }: Layout) {
  return new Set([
    ...hazards.map(({ kind }) => kind),
    ...plan.jumps.map(({ gap }) => (gap ? 'gorge' : 'jump')),
    ...bridges.map(() => 'bridge' as const),
    ...plan.forks.map(() => 'fork' as const),
    ...plan.ledges.map(() => 'ledge' as const),
    ...plan.patches.flatMap(({ surface }) => (surface === 'water' || surface === 'mud' ? surface : [])),
  ] as const);
}

/** `1,020 m · Train · Gorge` */
export function Facts({ code }: { code: string }) {
  const { layout } = useSketch(code);
  if (!layout) return null;
  const features = Array.from(featuresOf(layout), (feature) => t(`has.${feature}`));
  return <>{[t('length', { metres: Math.round(layout.length) }), ...features].join(' · ')}</>;
}

export function Medals({ code }: { code: string }) {
  const medals = medalsOf(openTrack(code));
  return medals ? (
    <ul class="track-medals" aria-label={t('medals')}>
      {MEDALS.map((medal) => (
        <li key={medal}>
          <i role="img" aria-label={setup('medal', { medal })} style={{ background: METALS[medal] }} />
          {formatRaceTime(medals[medal])}
        </li>
      ))}
    </ul>
  ) : null;
}
