import { h } from 'preact';
import type { Presentation } from '../presentation.ts';
import { lazyHowTo } from '../setup-view/lazy-how-to.tsx';
import { PairsHud } from './hud/hud.tsx';
import { PEEK_CONTROL } from './hud/peek-button.tsx';
import { PairsResults } from './hud/results.tsx';
import type { PairsOptions } from './rules/options.ts';
import type { PairsSimulation } from './rules/simulation.ts';
import { ChoiceArt } from './setup/choice-art.tsx';
import { createDisplay } from './view/display.ts';
import { createView } from './view/view.ts';
import { headline, howToPlay } from './view/words.ts';

export const presentation: Presentation<PairsOptions, PairsSimulation> = {
  sounds: ['deal', 'flip', 'match', 'streak', 'bonus', 'miss', 'peek', 'ready', 'tally', 'celebration', 'defeat'],
  music: 'pairs',
  outro: 1900,
  controls: ({ mode }, people) => (mode === 'versus' || people === 0 ? [] : [PEEK_CONTROL]),
  howToPlay,
  HowTo: lazyHowTo(() => import('./how-to.tsx')),
  ChoiceArt,
  createView(setup) {
    const display = createDisplay();
    return { ...createView(setup, display), Hud: ({ play }) => h(PairsHud, { play, display }) };
  },
  headline,
  Results: PairsResults,
};
