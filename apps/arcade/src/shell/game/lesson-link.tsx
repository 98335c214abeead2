import { changedOptions } from '../../games/options.ts';
import { t } from '../../messages/game-screens.ts';
import { settings } from '../../profile/settings.ts';
import { profile } from '../../profile/storage/store.ts';
import { hasFixedOptions, type Plan } from '../runner/plan.ts';

/** The way to the game's lesson: an `offer` beside Play for someone new to the game, and a quiet `link` for others. */
export function wayToLesson(plan: Plan, hasSaved: boolean) {
  const { game, demo } = plan;
  if (!game.hasLesson || demo || hasFixedOptions(plan)) return undefined;
  const hasPlayed = hasSaved || profile.value.history.some((entry) => entry.game === game.id);
  return hasPlayed || settings.value.knowsOfLesson ? 'link' : 'offer';
}

/** A lesson takes its setup's place in the history, as a race does. */
function takeOver(click: MouseEvent & { currentTarget: HTMLAnchorElement }) {
  click.preventDefault();
  location.replace(click.currentTarget.href);
}

export function LessonLink({ plan: { game, options }, isOffer }: { plan: Plan; isOffer?: boolean }) {
  const query = new URLSearchParams(changedOptions(game, options));
  return (
    <a
      onClick={takeOver}
      class={isOffer ? 'button offer' : 'quiet'}
      href={query.size > 0 ? `#/lesson?${query}` : '#/lesson'}
    >
      {t(isOffer ? 'setup.lesson.offer' : 'setup.lesson')} {isOffer && <small>{t('setup.lesson.hint')}</small>}
    </a>
  );
}
