import { milliseconds } from '../hud/words.ts';
import { t } from '../messages/play.ts';
import { FASTEST_HUMAN, type Shot } from '../rules/base/result.ts';

/** The scale runs between multiples of this many milliseconds. */
const ROUND_TO = 50;

const describe = (shot: Shot) => (shot.outcome === 'hit' ? milliseconds(shot.reaction) : t(`fault.${shot.outcome}`));

/** Every shot in order, the fastest at the top. A fault is a cross, and a hit that sets no record is hollow. Times are real. */
export function Plot({ shots, median }: { shots: readonly Shot[]; median: number }) {
  const times = shots.flatMap((shot) => (shot.outcome === 'hit' ? [shot.reaction] : []));
  const fast = Math.floor(Math.min(...times) / ROUND_TO) * ROUND_TO;
  const slow = Math.floor(Math.max(...times) / ROUND_TO + 1) * ROUND_TO;
  const y = (time: number) => `${((time - fast) / (slow - fast)) * 100}%`;
  return (
    <figure class="trend plot">
      <figcaption class="label">{t('results.plot')}</figcaption>
      <div class="trend-scale" aria-hidden="true">
        <b>{milliseconds(fast)}</b>
        <span>{milliseconds(slow)}</span>
      </div>
      <svg role="img" aria-label={shots.map(describe).join(', ')}>
        <line x1="0" x2="100%" y1={y(median)} y2={y(median)} />
        {shots.map((shot, index) => {
          const x = `${((index + 0.5) / shots.length) * 100}%`;
          if (shot.outcome !== 'hit') {
            return (
              <text key={index} x={x} y={shot.outcome === 'tooSoon' ? 0 : '100%'}>
                ×
              </text>
            );
          }
          const isDoubtful = shot.stalled || shot.reaction < FASTEST_HUMAN;
          return <circle key={index} cx={x} cy={y(shot.reaction)} r="0.24rem" class={isDoubtful ? 'doubtful' : ''} />;
        })}
      </svg>
    </figure>
  );
}
