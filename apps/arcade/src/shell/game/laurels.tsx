import { Icon } from '@sundown/assets/look/icon.tsx';
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import type { Measure } from '../../games/contract.ts';
import { formatMeasure } from '../../games/words.ts';
import type { Receipt } from '../../profile/booking.ts';
import type { Standing } from '../../profile/records.ts';
import { describeScore } from '../../runs/describe.ts';
import type { Plan } from '../runner/round.ts';
import { toastBadges } from '../toasts.tsx';

function rankInWords({ verdict, rank }: Standing): string {
  if (verdict === 'beaten') return 'Rank 1 · New record!';
  return rank ? `Rank ${rank} of your top ten` : 'Outside your top ten';
}

function duelInWords({ game, challenge }: Plan, measure: Measure | undefined, score: number | undefined) {
  if (!measure || challenge?.score === undefined) return undefined;
  const theirs = describeScore(game, challenge.run, challenge.score);
  if (score === challenge.score) return `Level with ${theirs}`;
  const won = score !== undefined && score > challenge.score === (measure.wins === 'highest');
  return won ? `You beat ${theirs}!` : `Short of ${theirs}`;
}

/** What a game earned: its rank, records, badges and coins. */
export function Laurels({ plan, receipt }: { plan: Plan; receipt: Receipt }) {
  const { standing, feats, badges, coins, score, measure } = receipt;
  const duel = duelInWords(plan, measure, score);
  const newFeats = feats.filter(({ verdict }) => verdict === 'beaten');
  useLayoutEffect(() => {
    if (standing?.verdict === 'beaten') playSound('record');
    toastBadges(badges);
  }, [receipt]);

  return (
    <ul class="laurels" aria-label="Earned">
      {duel && <li>{duel}</li>}
      {standing && (
        <li id="rank" class={standing.verdict === 'beaten' ? 'record' : undefined}>
          {rankInWords(standing)}
        </li>
      )}
      {newFeats.map((feat) => (
        <li key={feat.measure.key} class="record">
          {feat.measure.label}: {formatMeasure(feat.measure, feat.value)}
        </li>
      ))}
      {badges.map(({ id, name, emblem }) => (
        <li key={id} class="new-badge">
          <Icon name={emblem} /> <span class="unseen">New badge:</span> {name}
        </li>
      ))}
      <li id="payout">
        <Icon name="coin" /> +{coins} <span class="unseen">coins</span>
      </li>
    </ul>
  );
}
