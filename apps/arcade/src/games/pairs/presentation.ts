import type { Presentation } from '../presentation.ts';
import { PEEK_CONTROL } from './hud/peek-button.tsx';
import { PairsResults } from './hud/results.tsx';
import type { PairsOptions } from './rules/options.ts';
import type { PairsSimulation } from './rules/simulation.ts';
import { createView } from './view/view.ts';
import { headline, howToPlay } from './words.ts';

export const presentation: Presentation<PairsOptions, PairsSimulation> = {
  sounds: ['deal', 'flip', 'match', 'streak', 'bonus', 'miss', 'peek', 'ready', 'tally', 'celebration', 'defeat'],
  music: 'pairs',
  outro: 1900,
  controls: ({ mode }) => (mode === 'versus' ? [] : [PEEK_CONTROL]),
  howToPlay,
  createView: ({ options }) => createView(options),
  headline: (result, { options }) => headline(result, options),
  Results: PairsResults,
};
