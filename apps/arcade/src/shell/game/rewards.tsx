import { Icon } from '@sundown/assets/look/icon.tsx';
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { Game } from '../../games/game.ts';
import { formatMeasure } from '../../games/words.ts';
import type { Earnings } from '../../profile/results.ts';
import type { Ranking } from '../../profile/model/records.ts';
import type { AttemptInfo } from '../../profile/saves/attempt-info.ts';
import { describeScore } from '../../runs/describe.ts';
import type { PlayerRun } from '../../runs/run.ts';
import { toastBadges } from '../widgets/toasts.tsx';

interface RewardsProps {
  game: Game;
  run: PlayerRun;
  info: AttemptInfo;
  earnings: Earnings;
}

function rankInWords({ record, rank }: Ranking): string {
  if (record === 'beaten') return 'Rank 1 · New record!';
  return rank ? `Rank ${rank} of your top ten` : 'Outside your top ten';
}

function duelInWords({ game, run, info: { challenge }, earnings: { measure, score } }: RewardsProps) {
  if (!measure || challenge?.score === undefined) return undefined;
  const theirs = describeScore(game, run, challenge.score);
  if (run.speed !== challenge.speed)
    return `Not compared: their ${theirs} was at ${challenge.speed}% speed, yours at ${run.speed}%`;
  if (score === challenge.score) return `Level with ${theirs}`;
  const won = score !== undefined && score > challenge.score === (measure.wins === 'highest');
  return won ? `You beat ${theirs}!` : `Short of ${theirs}`;
}

/** Why a game did or did not count, where a player might expect otherwise. */
function termsInWords({ daily, firstTry, ranked }: AttemptInfo): string {
  const forDaily = daily && (firstTry ? 'Counts for the daily; later tries are practice' : 'Daily practice');
  return [forDaily, !ranked && 'A known seed sets no record'].filter(Boolean).join(' · ');
}

/** What a game earned: its rank, records, badges and coins. */
export function Rewards(props: RewardsProps) {
  const { game, run, info, earnings } = props;
  const { ranking, feats, badges, coins } = earnings;
  const duel = duelInWords(props);
  const counted = termsInWords(info);
  const newFeats = feats.filter(({ record }) => record === 'beaten');
  useLayoutEffect(() => {
    if (ranking?.record === 'beaten') playSound('record');
    toastBadges(badges);
  }, [earnings]);

  return (
    <ul class="rewards" aria-label="Earned">
      {duel && <li>{duel}</li>}
      {counted && <li>{counted}</li>}
      {ranking && (
        <li id="rank" class={ranking.record === 'beaten' ? 'record' : undefined}>
          {rankInWords(ranking)}
        </li>
      )}
      {newFeats.map((feat) => (
        <li key={feat.measure.key} class="record">
          {game.describeMeasure(feat.measure.key)}: {formatMeasure(feat.measure, feat.value, run.speed)}
        </li>
      ))}
      {badges.map(({ id, name, emblem }) => (
        <li key={id} class="new-badge">
          <Icon name={emblem} /> <span class="unseen">New badge:</span> {name()}
        </li>
      ))}
      <li id="payout">
        <Icon name="coin" /> +{coins} <span class="unseen">coins</span>
      </li>
    </ul>
  );
}
