import type { Device } from '../../input/device.ts';
import type { Presentation } from '../presentation.ts';
import { lazyHowTo } from '../setup-view/lazy-how-to.tsx';
import { controlsFor } from './controls.ts';
import { createView } from './create-view.ts';
import { t } from './messages/play.ts';
import { Briefing } from './results/briefing.tsx';
import { nextBounty } from './results/next-bounty.ts';
import { headline, Results } from './results/results.tsx';
import { isDuel, type QuickDraw, type QuickDrawOptions } from './rules/modes.ts';
import { ChoiceArt } from './setup/choice-art.tsx';
import { SOUNDS } from './view/soundtrack.ts';

function howToPlay(options: QuickDrawOptions, device: Device): string {
  const { mode, players } = options;
  const how = t(`how.${mode}`);
  if (device !== 'touch') return how;
  return `${how} ${t(!isDuel(options) ? 'how.tap.bandit' : players === '1' ? 'how.tap.anywhere' : 'how.tap.own')}`;
}

export const presentation: Presentation<QuickDrawOptions, QuickDraw> = {
  sounds: SOUNDS,
  laterSounds: ['celebration', 'defeat'],
  music: 'quick-draw',
  outro: 1800,
  controls: controlsFor,
  howToPlay,
  ChoiceArt,
  HowTo: lazyHowTo(() => import('./how-to.tsx')),
  Briefing,
  createView,
  headline,
  next: nextBounty,
  Results,
};
