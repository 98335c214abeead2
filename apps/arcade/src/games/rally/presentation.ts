import type { Device } from '../../input/device.ts';
import type { Presentation } from '../presentation.ts';
import { lazyHowTo } from '../setup-view/lazy-how-to.tsx';
import { createView } from './create-view.tsx';
import { OUTRO } from './ending.ts';
import { acceleratesItself } from './hud/assists.ts';
import { controlsFor, pauseChoices, playerControls } from './hud/controls.ts';
import { Results } from './hud/results.tsx';
import { headline } from './hud/words.ts';
import { t } from './messages/play.ts';
import type { Rally } from './rules/simulation.ts';
import { heatCount, playersOf, type RallyOptions, tracksOf } from './rules/world/options.ts';
import { ChoiceArt } from './setup/choice-art.tsx';
import { CupTracks } from './setup/track-art.tsx';
import { isPlain, loadKit } from './view/scenery/kit.ts';
import { LATER_SOUNDS, RALLY_SOUNDS } from './view/sound.ts';

function howToPlay(options: RallyOptions, device: Device): string {
  const { mode } = options;
  const sentences = [
    acceleratesItself(playerControls(1)[0]) && t('howToPlay.automatic'),
    device === 'touch' && t('howToPlay.touch'),
    t('howToPlay.drifting'),
    t(mode === 'trial' ? 'howToPlay.ghost' : 'howToPlay.items'),
    t('howToPlay.start'),
    heatCount(options) > 1 ? t('howToPlay.heats') : playersOf(options) > 1 && t('howToPlay.versus'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export const presentation: Presentation<RallyOptions, Rally> = {
  sounds: RALLY_SOUNDS,
  laterSounds: LATER_SOUNDS,
  music: (options) => (tracksOf(options).every(isPlain) ? 'rally' : 'frontier'),
  load: (options) => loadKit(tracksOf(options)),
  outro: OUTRO.rollOn + OUTRO.podium,
  controls: controlsFor,
  howToPlay,
  HowTo: lazyHowTo(() => import('./how-to.tsx')),
  ChoiceArt,
  Briefing: CupTracks,
  ghosts: {
    appliesTo: ({ mode }) => mode === 'trial',
    loadGoals: async (options) => (await import('./ghosts/medal-goals.ts')).medalGoals(options),
  },
  pauseChoices,
  createView,
  headline,
  Results,
};
