import { t } from '../messages/ui.ts';
import './trend.css';

interface TrendProps {
  label: string;
  /** Oldest first. */
  values: readonly number[];
  /** The better end is drawn at the top. */
  wins: 'highest' | 'lowest';
  format(this: void, value: number): string;
}

/** A line of past games, with the best one starred and the latest ringed. It takes two games to make one. */
export function Trend({ label, values, wins, format }: TrendProps) {
  if (values.length < 2) return null;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [best, worst] = wins === 'highest' ? [high, low] : [low, high];
  const x = (index: number) => `${(index / (values.length - 1)) * 100}%`;
  const y = (value: number) => `${best === worst ? 50 : ((value - best) / (worst - best)) * 100}%`;
  const latest = values.length - 1;
  const bestIndex = values.lastIndexOf(best);
  const words = t('trend.summary', {
    count: values.length,
    first: format(values[0]),
    best: format(best),
    latest: format(values[latest]),
  });
  return (
    <figure class="trend">
      <figcaption class="label">{label}</figcaption>
      <div class="trend-scale" aria-hidden="true">
        <b>{format(best)}</b>
        <span>{format(worst)}</span>
      </div>
      <svg role="img" aria-label={words}>
        {values.slice(1).map((value, index) => (
          <line key={index} x1={x(index)} y1={y(values[index])} x2={x(index + 1)} y2={y(value)} />
        ))}
        <circle class="latest" cx={x(latest)} cy={y(values[latest])} r="5" />
        <text x={x(bestIndex)} y={y(best)}>
          ★
        </text>
      </svg>
    </figure>
  );
}
