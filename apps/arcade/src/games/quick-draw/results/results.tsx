import './results.css';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { formatNumber } from '../../../messages/format.ts';
import { Stat } from '../../../ui/stat.tsx';
import { Trend } from '../../../ui/trend.tsx';
import { inRealTime } from '../../contract.ts';
import type { Play } from '../../presentation.ts';
import { duellistName, outlawName, realMilliseconds, winnerLine } from '../hud/words.ts';
import { t } from '../messages/play.ts';
import {
  reactionFigures,
  tallyIn,
  type BountyResult,
  type DuelResult,
  type Result,
  type Shot,
} from '../rules/base/result.ts';
import { TIME_LIMITS } from '../rules/base/time-limit.ts';
import { MOST_TRICKS, ROUNDS_TO_WIN, roundsOfMatch, SILENT_ROUNDS } from '../rules/duel/duel.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions } from '../rules/modes.ts';
import { clockWatch } from './clock-watch.ts';
import { Plot } from './plot.tsx';

type QuickDrawPlay = Play<QuickDrawOptions, QuickDraw>;

const FEATS = ['boss', 'bonus', 'unharmed'] as const;
const GAMES_IN_TREND = 20;

/** Whether a Trick Duel went to its last round. */
function wentTheDistance({ rounds }: DuelResult): boolean {
  const { rival, trick } = rounds.at(-1)!;
  return trick !== undefined && roundsOfMatch({ rounds, rival }).length === MOST_TRICKS;
}

export function headline(result: Result, play: QuickDrawPlay): string {
  if (result.outOfTime) return t('timeIsUp');
  if (result.mode === 'classic') {
    return t(result.shots.at(-1)?.outcome === 'tooSoon' ? 'headline.hasty' : 'headline.outdrawn', {
      wave: result.wave,
    });
  }
  if (result.mode === 'bounty') {
    return t(result.feats.boss ? 'headline.caught' : 'headline.gotAway', { name: outlawName(posterOf(play.options)) });
  }
  const { rival } = result.rounds.at(-1)!;
  if (result.winner === null) return t(wentTheDistance(result) ? 'level' : 'headline.calledOff');
  return rival !== null && result.winner === 0 ? t('headline.champion') : winnerLine(result.winner, rival, play);
}

/** What the rest of the results leave unexplained. */
function explain(result: Result): string | undefined {
  if (result.outOfTime) return t('results.timeLimit', { minutes: TIME_LIMITS[result.mode] / 60_000 });
  if (result.mode === 'bounty' && !result.feats.boss) return t('results.noStars');
  if (result.mode !== 'duel') return undefined;
  if (wentTheDistance(result) && !result.wins.includes(ROUNDS_TO_WIN))
    return t('results.lastRound', { rounds: MOST_TRICKS });
  return result.winner === null ? t('results.abandoned', { rounds: SILENT_ROUNDS }) : undefined;
}

function Feats({ feats }: BountyResult) {
  return (
    <ul class="feats">
      {FEATS.map((feat) => {
        const isEarned = feats.boss && feats[feat];
        return (
          <li key={feat} class={isEarned ? 'earned' : ''}>
            <Icon name="life" class={isEarned ? '' : 'spent'} />
            <span class="unseen">{t(isEarned ? 'feat.star' : 'feat.noStar')} </span>
            {t(`feat.${feat}.${feats[feat] ? 'done' : 'missed'}`)}
          </li>
        );
      })}
    </ul>
  );
}

/** The last match, round by round. */
function Rounds({ result: { rounds, wins }, play }: { result: DuelResult; play: QuickDrawPlay }) {
  const { rival } = rounds.at(-1)!;
  return (
    <table class="rounds">
      <thead>
        <tr>
          <th scope="col">{t('results.round')}</th>
          {wins.map((count, seat) => (
            <th key={seat} scope="col">
              {duellistName(seat, rival, play)} <b>{count}</b>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {roundsOfMatch({ rounds, rival }).map(({ times, winner, trick }, index) => (
          <tr key={index}>
            <th scope="row">{trick ? t(`trick.${trick}`) : index + 1}</th>
            {times.map((time, seat) => (
              <td key={seat} class={seat === winner ? 'won' : ''}>
                {seat === winner && '★ '}
                {time === 'falseStart' ? t('results.tooSoon') : realMilliseconds(time ?? undefined, play.speed)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Reactions({ shots, play }: { shots: readonly Shot[]; play: QuickDrawPlay }) {
  const { speed } = play;
  const format = (time: number | undefined) => realMilliseconds(time, speed);
  const { fastest, median, spread } = reactionFigures(shots, speed);
  const realShots = shots.map((shot) =>
    shot.outcome === 'hit' ? { ...shot, reaction: inRealTime(shot.reaction, speed) } : shot,
  );
  const medians = play.history().flatMap(({ stats }) => ('median' in stats ? [stats.median] : []));
  return (
    <>
      <div class="figures">
        <Stat label={t('results.best')}>{format(fastest)}</Stat>
        <Stat label={t('results.median')}>{format(median)}</Stat>
        <Stat label={t('results.spread')}>{spread === undefined ? '--' : `± ${format(spread)}`}</Stat>
      </div>
      {median !== undefined && <Plot shots={realShots} median={inRealTime(median, speed)} />}
      <Trend label={t('results.trend')} values={medians.slice(-GAMES_IN_TREND)} wins="lowest" format={format} />
    </>
  );
}

export function Results({ result, play }: { result: Result; play: QuickDrawPlay }) {
  const isSolo = play.seats.length === 1;
  const { score, shots } = tallyIn(result);
  const coarseStep = play.watching ? undefined : clockWatch.coarseStep();
  const explanation = explain(result);
  return (
    <div class="quick-draw-results">
      {result.mode === 'bounty' && <Feats {...result} />}
      {explanation && <p class="caveat">{explanation}</p>}
      {isSolo && (
        <div class="figures">
          <Stat label={t('score')} id="final-score" look="big">
            {formatNumber(score)}
          </Stat>
          {result.mode === 'duel' ? (
            <Stat label={t('results.rivalsBeaten')}>
              {t('results.rivalsBeaten.count', {
                count: result.rivalsBeaten,
                rivals: RIVALS.length - (result.rounds[0].rival ?? 0),
              })}
            </Stat>
          ) : (
            <>
              <Stat label={t('wave')}>{result.wave}</Stat>
              <Stat label={t('results.bestStreak')}>{result.bestStreak}</Stat>
            </>
          )}
        </div>
      )}
      {result.mode === 'duel' && <Rounds result={result} play={play} />}
      {isSolo && <Reactions shots={shots} play={play} />}
      {coarseStep && <p class="caveat">{t('results.coarseClock', { step: coarseStep })}</p>}
    </div>
  );
}
