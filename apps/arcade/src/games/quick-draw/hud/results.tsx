import './results.css';
import { Icon } from '@sundown/assets/look/icon.tsx';
import { Stat } from '../../../ui/stat.tsx';
import { Trend } from '../../../ui/trend.tsx';
import type { Play } from '../../presentation.ts';
import { grouped } from '../../words.ts';
import { RIVALS } from '../rules/duel/rivals.ts';
import { posterOf, type QuickDraw, type QuickDrawOptions } from '../rules/modes.ts';
import { reactionFigures, type BountyResult, type DuelResult, type Result } from '../rules/result.ts';
import { clockWatch } from './clock-watch.ts';
import { Plot } from './plot.tsx';
import { milliseconds, seatName } from './words.ts';

const FEATS = { boss: 'Boss brought in', bonus: 'Bonus round won', unharmed: 'No life lost' } as const;
const GAMES_IN_TREND = 20;

export function headline(result: Result, options: QuickDrawOptions): string {
  if (result.mode === 'classic') return `Outdrawn in wave ${result.wave}`;
  if (result.mode === 'bounty') return `${posterOf(options).boss} ${result.feats.boss ? 'is caught' : 'got away'}`;
  const { rival } = result.rounds.at(-1)!;
  if (result.winner === null) return 'Nobody fired';
  return rival !== null && result.winner === 0 ? 'Fastest gun in the West' : `${seatName(result.winner, rival)} wins`;
}

function Feats({ feats }: BountyResult) {
  return (
    <ul class="feats">
      {Object.entries(FEATS).map(([feat, words]) => {
        const isEarned = feats.boss && feats[feat as keyof typeof FEATS];
        return (
          <li key={feat} class={isEarned ? 'earned' : ''}>
            <Icon name="life" class={isEarned ? '' : 'spent'} />
            <span class="unseen">{isEarned ? 'Star: ' : 'No star: '}</span>
            {words}
          </li>
        );
      })}
    </ul>
  );
}

/** The last match, round by round. */
function Rounds({ rounds, wins }: DuelResult) {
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
        {rounds
          .filter((round) => round.rival === rival)
          .map(({ times, winner }, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {times.map((time, seat) => (
                <td key={seat} class={seat === winner ? 'won' : ''}>
                  {seat === winner && '★ '}
                  {time === 'falseStart' ? 'too soon' : milliseconds(time ?? undefined)}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Reactions({ result, play }: { result: Result; play: Play<QuickDrawOptions, QuickDraw> }) {
  const { fastest, median, spread } = reactionFigures(result.shots, play.speed);
  const medians = play.history().flatMap(({ stats }) => ('median' in stats ? [stats.median] : []));
  return (
    <>
      <div class="figures">
        <Stat label="Best">{milliseconds(fastest)}</Stat>
        <Stat label="Median">{milliseconds(median)}</Stat>
        <Stat label="Spread">{spread === undefined ? '--' : `± ${milliseconds(spread)}`}</Stat>
      </div>
      {median !== undefined && <Plot shots={result.shots} median={median} />}
      <Trend
        label="Your median, game by game"
        values={medians.slice(-GAMES_IN_TREND)}
        wins="lowest"
        format={milliseconds}
      />
    </>
  );
}

export function Results({ result, play }: { result: Result; play: Play<QuickDrawOptions, QuickDraw> }) {
  const isSolo = result.mode !== 'duel' || play.options.players === '1';
  const coarseStep = play.watching ? undefined : clockWatch.coarseStep();
  return (
    <div class="quick-draw-results">
      {result.mode === 'bounty' && <Feats {...result} />}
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
      {result.mode === 'duel' && <Rounds {...result} />}
      {isSolo && <Reactions result={result} play={play} />}
      {coarseStep && (
        <p class="caveat">This browser’s clock moves in steps of {coarseStep} ms, so these times are rough.</p>
      )}
    </div>
  );
}
