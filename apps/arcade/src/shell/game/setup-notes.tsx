import { atSpeed, describeOptions } from '../../games/options.ts';
import { formatDay, formatPercent } from '../../messages/format.ts';
import { t } from '../../messages/game-screens.ts';
import { settings } from '../../profile/settings.ts';
import { profile } from '../../profile/storage/store.ts';
import { describeScore } from '../../runs/describe.ts';
import type { Plan } from '../runner/plan.ts';

function triesLeft(plan: Plan, daily: string, hasFirstTry: boolean): string {
  if (!(plan.game.id in (profile.value.days[daily]?.tries ?? {}))) return t('notes.firstTry');
  if (hasFirstTry) return t('notes.firstTrySaved');
  return t('notes.firstTryUsed');
}

function sentences(plan: Plan, hasFirstTry: boolean): (string | false | undefined)[] {
  const { game, options, seed, demo, daily, challenge } = plan;
  if (demo) return [t('notes.demo')];
  const { speed } = settings.value;
  return [
    daily && t('notes.daily', { date: formatDay(daily), setup: describeOptions(game, options) }),
    daily && triesLeft(plan, daily, hasFirstTry),
    daily && game.seedSpoils && t('notes.sharedSeed'),
    challenge &&
      t('notes.challenge', {
        score: describeScore(game, { options, steps: challenge.steps }, challenge.score),
        setup: atSpeed(describeOptions(game, options), challenge.speed),
      }),
    !daily && seed !== undefined && t(game.seedSpoils ? 'notes.knownSeed' : 'notes.seed', { seed }),
    speed < 100 && t('notes.speed', { speed: formatPercent(speed / 100) }),
  ];
}

interface SetupNotesProps {
  plan: Plan;
  /** The daily’s first try is saved. */
  hasFirstTry: boolean;
}

/** What is unusual about the game that is about to start, if anything. */
export function SetupNotes({ plan, hasFirstTry }: SetupNotesProps) {
  const text = sentences(plan, hasFirstTry).filter(Boolean).join(' ');
  return text ? <p class="setup-notes">{text}</p> : null;
}
