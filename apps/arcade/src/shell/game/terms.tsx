import { atSpeed, describeOptions } from '../../games/options.ts';
import { settings } from '../../profile/settings.ts';
import { profile } from '../../profile/store.ts';
import { describeScore } from '../../runs/judge.ts';
import type { Plan } from '../runner/round.ts';
import { nameOfDate } from '../today.ts';

function sentences({ game, options, seed, demo, daily, challenge }: Plan): (string | false | undefined)[] {
  if (demo) return ['Demo: the computer plays, and nothing is saved.'];
  const { speed } = settings.value;
  const isSpent = daily && game.id in (profile.value.days[daily]?.tries ?? {});
  return [
    daily && `Daily challenge, ${nameOfDate(daily)}: ${describeOptions(game, options)}.`,
    daily && (isSpent ? 'You have had your first try, so this is practice.' : 'Only your first try counts.'),
    challenge &&
      `To beat: ${describeScore(game, challenge.run, challenge.score)} (${atSpeed(describeOptions(game, options), challenge.run.speed)}).`,
    !daily && seed !== undefined && `Seed ${seed}${game.seedSpoils ? ': a known seed sets no record' : ''}.`,
    speed < 100 && `At ${speed}% speed, which has its own records.`,
  ];
}

/** What is unusual about the game that is about to start, if anything. */
export function Terms({ plan }: { plan: Plan }) {
  const text = sentences(plan).filter(Boolean).join(' ');
  return text ? <p class="terms">{text}</p> : null;
}
