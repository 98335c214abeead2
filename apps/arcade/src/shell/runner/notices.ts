import type { Play, Presentation } from '../../games/presentation.ts';
import type { Loss } from '../../profile/saves/saver.ts';
import { toast, toastBadges } from '../widgets/toasts.tsx';
import type { Outcome } from './attempt.ts';

const LOSSES: Record<Loss, string> = {
  erased: 'Everything was erased in another tab.',
  taken: 'Another tab has taken it over.',
};

export const announceLoss = (loss: Loss) => toast({ title: 'The game stopped here', text: LOSSES[loss] });

/** Tells a player who left before the results that the game still counted. */
export function announceSettled(presentation: Presentation, play: Play, { result, earnings }: Outcome) {
  if (!earnings) return;
  toast({ title: 'Your game counted', text: `${presentation.headline(result, play)} · +${earnings.coins} coins` });
  toastBadges(earnings.badges);
}
