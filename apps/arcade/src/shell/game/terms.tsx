import { atSpeed, describeOptions } from '../../games/options.ts';
import { settings } from '../../profile/settings.ts';
import { profile } from '../../profile/storage/store.ts';
import { describeScore } from '../../runs/describe.ts';
import type { Plan } from '../runner/plan.ts';
import { nameOfDate } from '../browser/today.ts';

function triesLeft(plan: Plan, daily: string, hasFirstTry: boolean): string {
  if (!(plan.game.id in (profile.value.days[daily]?.tries ?? {}))) return 'Only your first try counts.';
  if (hasFirstTry) return 'Continue your first try, or Play gives it up for practice.';
  return 'You have had your first try, so this is practice.';
}

function sentences(plan: Plan, hasFirstTry: boolean): (string | false | undefined)[] {
  const { game, options, seed, demo, daily, challenge } = plan;
  if (demo) return ['Demo: the computer plays, and nothing is saved.'];
  const { speed } = settings.value;
  return [
    daily && `Daily challenge, ${nameOfDate(daily)}: ${describeOptions(game, options)}.`,
    daily && triesLeft(plan, daily, hasFirstTry),
    daily && game.seedSpoils && 'Everyone has the same seed, so it sets no record.',
    challenge &&
      `To beat: ${describeScore(game, { options, steps: challenge.steps }, challenge.score)} (${atSpeed(describeOptions(game, options), challenge.speed)}).`,
    !daily && seed !== undefined && `Seed ${seed}${game.seedSpoils ? ': a known seed sets no record' : ''}.`,
    speed < 100 && `At ${speed}% speed, which has its own records.`,
  ];
}

/** What is unusual about the game that is about to start, if anything. */
export function Terms({
  plan,
  hasFirstTry,
}: {
  plan: Plan;
  /** The daily’s first try is saved. */ hasFirstTry: boolean;
}) {
  const text = sentences(plan, hasFirstTry).filter(Boolean).join(' ');
  return text ? <p class="terms">{text}</p> : null;
}
