import { clamp, formatClock, timeBonus } from '@sundown/core';
import { Trend } from '../../../ui/trend.tsx';
import { atSpeed } from '../../options.ts';
import { grouped } from '../../words.ts';
import { parMoves, parTime, POINTS, SIZES, type Line } from '../rules/numbers.ts';
import type { PairsResult } from '../rules/result.ts';
import { leadersOf } from '../summary.ts';
import { counted, LINE_NAMES, seatNames, signed } from '../words.ts';
import type { PairsPlay } from './display.ts';
import { SeatBadge } from './seats.tsx';
import { useTally } from './use-tally.ts';
import './results.css';

interface ResultsProps {
  result: PairsResult;
  play: PairsPlay;
}

/** Past games in the chart. */
const TREND_LENGTH = 20;

function reasonsFor({ result, play }: ResultsProps): Record<Line, string> {
  const { pairs, multiplier } = SIZES[play.options.size];
  const [{ pairs: found, misses, peeks, bestStreak }] = result.seats;
  const ifCleared = (reason: string) => (result.closed ? 'not cleared' : reason);
  return {
    match: counted(found, 'pair'),
    streak: `best ${bestStreak} in a row`,
    quick: '',
    miss: counted(misses, 'miss', 'misses'),
    peek: counted(peeks, 'peek'),
    time: ifCleared(atSpeed(`${formatClock(result.time)}, par ${formatClock(parTime(pairs))}`, play.speed)),
    efficiency: ifCleared(`${result.moves} moves, par ${parMoves(pairs)}`),
    size: ifCleared(`${play.options.size}, ×${multiplier}`),
  };
}

/** What each penalty would have taken from a score that could go below 0. */
function fullPenalties({ result, play }: ResultsProps): Partial<Record<Line, number>> {
  const [{ misses, peeks }] = result.seats;
  const par = parTime(SIZES[play.options.size].pairs);
  const time = result.closed ? 0 : timeBonus(result.time, { par, ...POINTS.time });
  return { miss: misses * POINTS.miss, peek: peeks * POINTS.peek, time };
}

function memoryVerdict({ misses, avoidable }: PairsResult['seats'][number]): string {
  if (misses === 0) return 'Not one miss.';
  if (misses === 1) return `Memory could ${avoidable ? '' : 'not '}have avoided the one miss.`;
  return `Memory could have avoided ${avoidable || 'none'} of the ${misses} misses.`;
}

/** Every figure holds its true value from the start. The one that counts up is only drawn over it, from `data-count`. */
function Breakdown(props: ResultsProps) {
  const { result, play } = props;
  const scoring = result.breakdown.filter(({ points }) => points !== 0);
  const tally = useTally(scoring.length);
  const isCounting = tally.counted < scoring.length;
  const reasons = reasonsFor(props);
  const penalties = fullPenalties(props);
  const rows = result.breakdown.map((entry) => {
    const share = clamp(tally.counted - scoring.indexOf(entry), 0, 1);
    return { ...entry, share, soFar: Math.round(entry.points * share) };
  });
  const total = rows.reduce((sum, { soFar }) => sum + soFar, 0);
  const scores = play.history().flatMap(({ score }) => score ?? []);

  return (
    <>
      <div class="total">
        <span class="label">Final score</span>
        <button type="button" class="skip" hidden={!isCounting} onClick={tally.skip}>
          Skip
        </button>
        <b id="final-score" data-count={isCounting ? grouped(total) : undefined}>
          {grouped(result.score)}
        </b>
      </div>
      <table class="breakdown" aria-label="Breakdown">
        <tbody>
          {rows.map(({ line, points, share, soFar }) => (
            <tr key={line} class={points < 0 ? 'penalty' : points === 0 ? 'nothing' : undefined}>
              <th scope="row">{LINE_NAMES[line]}</th>
              <td class="reason">
                {reasons[line]}
                {points > (penalties[line] ?? points) && '; score stops at 0'}
              </td>
              <td data-count={share === 1 ? undefined : share > 0 ? signed(soFar) : ''}>{signed(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{memoryVerdict(result.seats[0])}</p>
      <Trend label="Your scores" values={scores.slice(-TREND_LENGTH)} wins="highest" format={grouped} />
    </>
  );
}

function Standings({ result, play }: ResultsProps) {
  const names = seatNames(play.options, play.watching);
  const leaders = result.closed ? [] : leadersOf(result);
  const ranked = result.seats
    .map((figures, seat) => ({ ...figures, seat }))
    .sort((one, other) => other.pairs - one.pairs);
  return (
    <>
      <div class="total">
        <span class="label">Pairs</span>
        <b id="final-score">{ranked.map(({ pairs }) => pairs).join(' – ')}</b>
      </div>
      <table class="standings">
        <thead>
          <tr>
            {['Player', 'Pairs', 'Best streak', 'Avoidable misses'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, pairs, bestStreak, avoidable, misses }) => (
            <tr key={seat} class={leaders.includes(seat) ? 'leader' : undefined}>
              <th scope="row">
                <SeatBadge seat={seat} /> {names[seat]}
                {leaders.includes(seat) && (
                  <span role="img" aria-label={leaders.length > 1 ? 'shares the win' : 'winner'} />
                )}
              </th>
              <td>{pairs}</td>
              <td>{bestStreak}</td>
              <td>
                {avoidable} of {misses}
              </td>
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
      {props.result.closed && (
        <p>A table closes after two hours of play. This one was not cleared, so there is no winner and no record.</p>
      )}
      {props.play.options.mode === 'versus' ? <Standings {...props} /> : <Breakdown {...props} />}
    </div>
  );
}
