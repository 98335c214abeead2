import './results.css';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { Trend } from '../../../ui/trend.tsx';
import type { Play } from '../../presentation.ts';
import { grouped } from '../../words.ts';
import { roundsOfMatch, SILENT_ROUNDS } from '../rules/duel/duel.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions } from '../rules/modes.ts';
import { inRealTime, reactionFigures, type BountyResult, type DuelResult, type Result } from '../rules/result.ts';
import { TIME_LIMITS } from '../rules/time-limit.ts';
import { clockWatch } from './clock-watch.ts';
import { Plot } from './plot.tsx';
import { realMilliseconds, seatName } from './words.ts';

const FEATS = [
  { feat: 'boss', done: 'Boss brought in', missed: 'Boss got away' },
  { feat: 'bonus', done: 'Bonus round won', missed: 'Bonus round not won' },
  { feat: 'unharmed', done: 'No life lost', missed: 'Lives lost' },
] as const;
const GAMES_IN_TREND = 20;

export function headline(result: Result, options: QuickDrawOptions): string {
  if (result.outOfTime) return 'Time is up';
  if (result.mode === 'classic') {
    return `${result.shots.at(-1)?.outcome === 'tooSoon' ? 'Too hasty' : 'Outdrawn'} in wave ${result.wave}`;
  }
  if (result.mode === 'bounty') return `${posterOf(options).boss} ${result.feats.boss ? 'is caught' : 'got away'}`;
  const { rival } = result.rounds.at(-1)!;
  if (result.winner === null) return 'Duel called off';
  return rival !== null && result.winner === 0 ? 'Fastest gun in the West' : `${seatName(result.winner, rival)} wins`;
}

/** What the rest of the results leave unexplained. */
function explain(result: Result): string | undefined {
  if (result.outOfTime) return `This game ends after ${TIME_LIMITS[result.mode] / 60_000} minutes of play time.`;
  if (result.mode === 'bounty' && !result.feats.boss) return 'Stars count only if you bring in the boss.';
  return result.mode === 'duel' && result.winner === null
    ? `Nobody fired in the last ${SILENT_ROUNDS} rounds.`
    : undefined;
}

function Feats({ feats }: BountyResult) {
  return (
    <ul class="feats">
      {FEATS.map(({ feat, done, missed }) => {
        const isEarned = feats.boss && feats[feat];
        return (
          <li key={feat} class={isEarned ? 'earned' : ''}>
            <Icon name="life" class={isEarned ? '' : 'spent'} />
            <span class="unseen">{isEarned ? 'Star: ' : 'No star: '}</span>
            {feats[feat] ? done : missed}
          </li>
        );
      })}
    </ul>
  );
}

/** The last match, round by round. */
function Rounds({ rounds, wins, speed }: DuelResult & { speed: number }) {
  const { rival } = rounds.at(-1)!;
  return (
    <table class="rounds">
      <thead>
        <tr>
          <th scope="col">Round</th>
          {wins.map((count, seat) => (
            <th key={seat} scope="col">
              {seatName(seat, rival)} <b>{count}</b>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {roundsOfMatch({ rounds, rival }).map(({ times, winner }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            {times.map((time, seat) => (
              <td key={seat} class={seat === winner ? 'won' : ''}>
                {seat === winner && '★ '}
                {time === 'falseStart' ? 'too soon' : realMilliseconds(time ?? undefined, speed)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Reactions({ result, play }: { result: Result; play: Play<QuickDrawOptions, QuickDraw> }) {
  const { speed } = play;
  const format = (time: number | undefined) => realMilliseconds(time, speed);
  const { fastest, median, spread } = reactionFigures(result.shots, speed);
  const realShots = result.shots.map((shot) =>
    shot.outcome === 'hit' ? { ...shot, reaction: inRealTime(shot.reaction, speed) } : shot,
  );
  const medians = play.history().flatMap(({ stats }) => ('median' in stats ? [stats.median] : []));
  return (
    <>
      <div class="figures">
        <Stat label="Best">{format(fastest)}</Stat>
        <Stat label="Median">{format(median)}</Stat>
        <Stat label="Spread">{spread === undefined ? '--' : `± ${format(spread)}`}</Stat>
      </div>
      {median !== undefined && <Plot shots={realShots} median={inRealTime(median, speed)} />}
      <Trend label="Your median, game by game" values={medians.slice(-GAMES_IN_TREND)} wins="lowest" format={format} />
    </>
  );
}

export function Results({ result, play }: { result: Result; play: Play<QuickDrawOptions, QuickDraw> }) {
  const isSolo = result.mode !== 'duel' || play.options.players === '1';
  const coarseStep = play.watching ? undefined : clockWatch.coarseStep();
  const explanation = explain(result);
  return (
    <div class="quick-draw-results">
      {result.mode === 'bounty' && <Feats {...result} />}
      {explanation && <p class="caveat">{explanation}</p>}
      {isSolo && (
        <div class="figures">
          <Stat label="Score" id="final-score" look="big">
            {grouped(result.score)}
          </Stat>
          {result.mode === 'duel' ? (
            <Stat label="Rivals beaten">
              {result.rivalsBeaten} of {RIVALS.length - (result.rounds[0].rival ?? 0)}
            </Stat>
          ) : (
            <>
              <Stat label="Wave">{result.wave}</Stat>
              <Stat label="Best streak">{result.bestStreak}</Stat>
            </>
          )}
        </div>
      )}
      {result.mode === 'duel' && <Rounds {...result} speed={play.speed} />}
      {isSolo && <Reactions result={result} play={play} />}
      {coarseStep && (
        <p class="caveat">This browser’s clock moves in steps of {coarseStep} ms, so these times are rough.</p>
      )}
    </div>
  );
}
