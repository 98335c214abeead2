import type { Device } from '../../input/device.ts';
import { autoAccelerate } from '../../input/preferences.ts';
import type { Presentation } from '../presentation.ts';
import { Results } from './hud/results.tsx';
import { headline } from './hud/words.ts';
import type { Mode, RallyOptions } from './rules/options.ts';
import type { Rally } from './rules/rally.ts';
import { controlsFor, pauseChoices } from './view/controls.ts';
import { LATER_SOUNDS, RALLY_SOUNDS } from './view/sound.ts';
import { createView, OUTRO } from './view/view.tsx';

const DRIFTING = 'Hold Drift through a bend until the sparks grow, then let go to boost.';
const RACING = `${DRIFTING} Crates hold items; hold dynamite to cook it. Rev just before GO for a flying start.`;

const HOW_TO_PLAY: Record<Mode, string> = {
  race: RACING,
  cup: RACING,
  versus: `${RACING} When one of you finishes, the other has 90 s.`,
  trial: `${DRIFTING} Your best run comes back as a ghost. Rev just before GO for a flying start.`,
};

function howToPlay({ mode }: RallyOptions, device: Device): string {
  const sentences = [
    autoAccelerate() && 'Your kart accelerates by itself.',
    device === 'touch' && 'Steer with your left thumb; Drift, Spur and items are under your right.',
    HOW_TO_PLAY[mode],
  ];
  return sentences.filter(Boolean).join(' ');
}

export const presentation: Presentation<RallyOptions, Rally> = {
  sounds: RALLY_SOUNDS,
  laterSounds: LATER_SOUNDS,
  music: 'rally',
  outro: OUTRO.rollOn + OUTRO.podium,
  controls: controlsFor,
  howToPlay,
  pauseChoices,
  createView: ({ options }) => createView(options),
  headline,
  Results,
};
