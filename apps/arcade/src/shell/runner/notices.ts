import type { Play, Presentation } from '../../games/presentation.ts';
import { t } from '../../messages/game-screens.ts';
import type { Loss } from '../../profile/saves/saver.ts';
import { toast, toastBadges } from '../widgets/toasts.tsx';
import type { Outcome } from './playable.ts';

export const announceLoss = (loss: Loss) => toast({ title: t('stopped.title'), text: t(`stopped.${loss}`) });

/** Tells a player who left before the results that the game still counted. */
export function announceCounted(presentation: Presentation, play: Play, { result, earnings }: Outcome) {
  if (!earnings) return;
  toast({
    title: t('counted.title'),
    text: t('counted.text', { headline: presentation.headline(result, play), coins: earnings.coins }),
  });
  toastBadges(earnings.badges);
}
