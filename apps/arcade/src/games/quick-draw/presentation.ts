import type { Presentation } from '../presentation.ts';
import { controlsFor } from './controls.ts';
import { Briefing } from './hud/briefing.tsx';
import { headline, Results } from './hud/results.tsx';
import type { QuickDraw, QuickDrawOptions } from './rules/modes.ts';
import { SOUNDS } from './view/soundtrack.ts';
import { createView } from './view/view.ts';

const HOW_TO_PLAY = {
  classic:
    'Wait for a bandit to draw, then shoot. Too soon or too slow costs a life. Hit all three and they get faster.',
  bounty: 'Outdraw the gang and bring in the boss. Win the bonus round and lose no life for all three stars.',
  duel: 'Fire when you see DRAW! The first shot wins the round, and a false start loses it.',
};

function howToTap({ mode, players }: QuickDrawOptions): string {
  if (mode !== 'duel') return 'Tap a bandit to shoot.';
  return players === '1' ? 'Tap anywhere to fire.' : 'Each player taps their own gunslinger.';
}

export const presentation: Presentation<QuickDrawOptions, QuickDraw> = {
  sounds: SOUNDS,
  music: 'quick-draw',
  outro: 1800,
  controls: controlsFor,
  howToPlay: (options, device) => `${HOW_TO_PLAY[options.mode]}${device === 'touch' ? ` ${howToTap(options)}` : ''}`,
  Briefing,
  createView: ({ options }) => createView(options),
  headline: (result, { options }) => headline(result, options),
  Results,
};
