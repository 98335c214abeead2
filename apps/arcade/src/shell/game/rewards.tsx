import { Icon } from '@sundown/assets/look/icon.tsx';
import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import { customTrackOf, type Game } from '../../games/game.ts';
import { formatMeasure } from '../../games/words.ts';
import { formatPercent } from '../../messages/format.ts';
import { t } from '../../messages/game-screens.ts';
import type { Earnings } from '../../profile/results.ts';
import type { Ranking } from '../../profile/model/records.ts';
import type { AttemptInfo } from '../../profile/saves/attempt-info.ts';
import { describeScore } from '../../runs/describe.ts';
import type { PlayerRun } from '../../runs/run.ts';
import { unseen } from '../../ui/markup.tsx';
import { toastBadges } from '../widgets/toasts.tsx';

interface RewardsProps {
  game: Game;
  run: PlayerRun;
  /** Absent for a room's game, which is never a challenge or a daily. */
  info?: AttemptInfo;
  earnings: Earnings;
}

function describeRank({ record, rank }: Ranking): string {
  if (record === 'beaten') return t('rank.record');
  return rank ? t('rank.inside', { rank }) : t('rank.outside');
}

function describeChallenge({ game, run, info, earnings: { measure, score } }: RewardsProps) {
  const challenge = info?.challenge;
  if (!measure || challenge?.score === undefined) return undefined;
  const theirs = describeScore(game, run, challenge.score);
  if (run.speed !== challenge.speed)
    return t('challenge.otherSpeed', {
      theirs,
      theirSpeed: formatPercent(challenge.speed / 100),
      yourSpeed: formatPercent(run.speed / 100),
    });
  if (score === challenge.score) return t('challenge.level', { theirs });
  const won = score !== undefined && score > challenge.score === (measure.wins === 'highest');
  return t(won ? 'challenge.won' : 'challenge.lost', { theirs });
}

/** Why a game did or did not count, where a player might expect otherwise. */
function describeCounting({ daily, firstTry, ranked, night }: AttemptInfo): string {
  const forDaily = daily && (firstTry ? t('rewards.daily') : t('rewards.practice'));
  return [forDaily, !ranked && !night && t('rewards.knownSeed')].filter(Boolean).join(' · ');
}

/** What a game earned: its rank, records, badges and coins. */
export function Rewards(props: RewardsProps) {
  const { game, run, info, earnings } = props;
  const { ranking, feats, badges, coins } = earnings;
  const challenge = describeChallenge(props);
  const counted = info && describeCounting(info);
  const newFeats = feats.filter(({ record }) => record === 'beaten');
  useLayoutEffect(() => {
    if (ranking?.record === 'beaten') playSound('record');
    toastBadges(badges);
  }, [earnings]);

  return (
    <ul class="rewards" aria-label={t('rewards.title')}>
      {challenge && <li>{challenge}</li>}
      {counted && <li>{counted}</li>}
      {ranking && (
        <li id="rank" class={ranking.record === 'beaten' ? 'record' : undefined}>
          {describeRank(ranking)}
        </li>
      )}
      {newFeats.map((feat) => (
        <li key={feat.measure.key} class="record">
          {t('rewards.feat', {
            measure: game.describeMeasure(feat.measure.key, customTrackOf(game, run.options)?.name) ?? '',
            value: formatMeasure(feat.measure, feat.value, run.speed),
          })}
        </li>
      ))}
      {badges.map(({ id, name, emblem }) => (
        <li key={id} class="new-badge">
          <Icon name={emblem} /> {t.rich('rewards.badge', { name: name(), unseen })}
        </li>
      ))}
      <li id="payout">
        <Icon name="coin" /> {t.rich('rewards.coins', { coins, unseen })}
      </li>
    </ul>
  );
}
