import { clamp, formatClock, timeBonus } from '@sundown/core';
import { Trend } from '../../../ui/trend.tsx';
import { SeatBadge } from '../../../ui/seat-badge.tsx';
import { atSpeed } from '../../options.ts';
import { formatNumber, formatSigned } from '../../../messages/format.ts';
import { t } from '../messages/play.ts';
import { parMoves, parTime, POINTS, SIZES, type ScoreLine } from '../rules/tuning.ts';
import { leadersOf, type PairsResult } from '../rules/result.ts';
import { seatName } from '../view/words.ts';
import type { PairsPlay } from '../view/display.ts';
import { useCountUp } from './use-count-up.ts';
import './results.css';

interface ResultsProps {
  result: PairsResult;
  play: PairsPlay;
}

/** Past games in the chart. */
const TREND_LENGTH = 20;

function reasonsFor({ result, play }: ResultsProps): Record<ScoreLine, string> {
  const { pairs, multiplier } = SIZES[play.options.size];
  const [{ pairs: found, misses, peeks, bestStreak }] = result.seats;
  const ifCleared = (reason: string) => (result.closed ? t('reason.not-cleared') : reason);
  return {
    match: t('reason.match', { pairs: found }),
    streak: t('reason.streak', { streak: bestStreak }),
    quick: '',
    miss: t('reason.miss', { misses }),
    peek: t('reason.peek', { peeks }),
    time: ifCleared(
      atSpeed(t('reason.time', { time: formatClock(result.time), par: formatClock(parTime(pairs)) }), play.speed),
    ),
    efficiency: ifCleared(t('reason.efficiency', { moves: result.moves, par: parMoves(pairs) })),
    size: ifCleared(t('reason.size', { size: play.options.size, multiplier })),
  };
}

/** What each penalty would have taken from a score that could go below 0. */
function fullPenalties({ result, play }: ResultsProps): Partial<Record<ScoreLine, number>> {
  const [{ misses, peeks }] = result.seats;
  const par = parTime(SIZES[play.options.size].pairs);
  const time = result.closed ? 0 : timeBonus(result.time, { par, ...POINTS.time });
  return { miss: misses * POINTS.miss, peek: peeks * POINTS.peek, time };
}

/** Every figure holds its true value from the start. The one that counts up is only drawn over it, from `data-count`. */
function Breakdown(props: ResultsProps) {
  const { result, play } = props;
  const scoring = result.breakdown.filter(({ points }) => points !== 0);
  const countUp = useCountUp(scoring.length);
  const isCounting = countUp.counted < scoring.length;
  const reasons = reasonsFor(props);
  const penalties = fullPenalties(props);
  const rows = result.breakdown.map((entry) => {
    const share = clamp(countUp.counted - scoring.indexOf(entry), 0, 1);
    return { ...entry, share, soFar: Math.round(entry.points * share) };
  });
  const total = rows.reduce((sum, { soFar }) => sum + soFar, 0);
  const [{ misses, avoidable }] = result.seats;
  const scores = play.history().flatMap(({ score }) => score ?? []);

  return (
    <>
      <div class="total">
        <span class="label">{t('results.score')}</span>
        <button type="button" class="skip" hidden={!isCounting} onClick={countUp.skip}>
          {t('results.skip')}
        </button>
        <b id="final-score" data-count={isCounting ? formatNumber(total) : undefined}>
          {formatNumber(result.score)}
        </b>
      </div>
      <table class="breakdown" aria-label={t('results.breakdown')}>
        <tbody>
          {rows.map(({ line, points, share, soFar }) => (
            <tr key={line} class={points < 0 ? 'penalty' : points === 0 ? 'nothing' : undefined}>
              <th scope="row">{t(`line.${line}`)}</th>
              <td class="reason">
                {points > (penalties[line] ?? points) ? t('reason.floored', { reason: reasons[line] }) : reasons[line]}
              </td>
              <td data-count={share === 1 ? undefined : share > 0 ? formatSigned(soFar) : ''}>
                {formatSigned(points)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t('results.memory', { misses, avoidable })}</p>
      <Trend label={t('results.trend')} values={scores.slice(-TREND_LENGTH)} wins="highest" format={formatNumber} />
    </>
  );
}

function Standings({ result, play }: ResultsProps) {
  const leaders = result.closed || result.seats.length === 1 ? [] : leadersOf(result);
  const ranked = result.seats
    .map((figures, seat) => ({ ...figures, seat }))
    .sort((one, other) => other.pairs - one.pairs);
  return (
    <>
      <div class="total">
        <span class="label">{t('standings.pairs')}</span>
        <b id="final-score" data-seats={ranked.length}>
          {ranked.map(({ pairs }) => formatNumber(pairs)).join(' – ')}
        </b>
      </div>
      <table class="standings">
        <thead>
          <tr>
            {(['player', 'pairs', 'streak', 'avoidable'] as const).map((heading) => (
              <th key={heading} scope="col">
                {t(`standings.${heading}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, pairs, bestStreak, avoidable, misses }) => (
            <tr key={seat} class={leaders.includes(seat) ? 'leader' : undefined}>
              <th scope="row">
                <SeatBadge seat={seat} /> {seatName(play, seat)}
                {leaders.includes(seat) && (
                  <span role="img" aria-label={t(leaders.length > 1 ? 'standings.tied' : 'standings.winner')} />
                )}
              </th>
              <td>{formatNumber(pairs)}</td>
              <td>{formatNumber(bestStreak)}</td>
              <td>{t('results.avoidable', { avoidable, misses })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function PairsResults(props: ResultsProps) {
  return (
    <div class="pairs-results">
      {props.result.closed && <p>{t('results.closed')}</p>}
      {props.play.options.mode === 'versus' ? <Standings {...props} /> : <Breakdown {...props} />}
    </div>
  );
}
