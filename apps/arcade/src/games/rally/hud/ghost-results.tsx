import { formatRaceTime } from '../../../messages/format.ts';
import { t } from '../messages/play.ts';
import { LAPS } from '../rules/world/lengths.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { compareWith, lapGaps } from '../view/karts/ghost-result.ts';
import { Split } from './instruments.tsx';

/** The gap to a ghost at every gate as a bar, up for ahead, then what each lap made of it, and the sum. */
function Splits({ name, gaps }: { name: string; gaps: readonly number[] }) {
  const widest = Math.max(1, ...gaps.map(Math.abs));
  return (
    <section class="splits">
      <h2 class="label">{t.rich('ghosts.gateByGate', { name: <bdi>{name}</bdi> })}</h2>
      <svg viewBox={`0 -1.05 ${gaps.length} 2.1`} preserveAspectRatio="none" aria-hidden="true">
        {gaps.map((gap, gate) => (
          <path
            key={gate}
            d={`M${gate + 0.1} 0v${gap / widest}h.8V0Z`}
            fill={gap > 0 ? 'var(--coral)' : 'var(--mint)'}
          />
        ))}
        <path d={`M0 0H${gaps.length}`} stroke="var(--muted)" vector-effect="non-scaling-stroke" />
      </svg>
      <ol>
        {[...lapGaps(gaps), gaps.at(-1)!].map((gap, lap) => (
          <li key={lap}>
            <span class="label">{lap < LAPS ? t('lap.numbered', { number: lap + 1 }) : t('table.total')}</span>
            <Split gap={gap} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Whom a finished time trial beat, and where it won or lost time to the nearest ghost that it did not. */
export function GhostResults({ splits, play }: { splits: readonly number[]; play: RallyPlay }) {
  const ghosts = compareWith(play.ghosts?.() ?? [], splits);
  if (ghosts.length === 0) return null;
  const own = splits.at(-1)!;
  const beaten = ghosts.filter(({ time }) => own < time).length;
  return (
    <>
      <section class="ghost-results">
        <h2 class="label">{t('ghosts.beaten', { beaten, count: ghosts.length })}</h2>
        <ol>
          {ghosts.map(({ name, tint, time }) => (
            <li key={tint} style={{ '--paint': tint }}>
              <bdi class="driver">{name}</bdi>
              <small>{t(own < time ? 'ghost.beaten' : own > time ? 'ghost.faster' : 'ghost.tied')}</small>
              <b>{formatRaceTime(time)}</b>
              <Split gap={own - time} />
            </li>
          ))}
        </ol>
      </section>
      <Splits {...(ghosts.findLast(({ time }) => time <= own) ?? ghosts[0])} />
    </>
  );
}
