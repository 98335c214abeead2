import { formatNumber } from '../../messages/format.ts';
import type { PartyOptions } from '../common/party/party.ts';
import { partyHeadline, partyResults } from '../party-view/results.tsx';
import type { Presentation } from '../presentation.ts';
import { createView } from './create-view.ts';
import { controls } from './hud/controls.ts';
import { HowTo } from './how-to.tsx';
import { t } from './messages/play.ts';
import type { Tally } from './rules/gallery.ts';
import type { BottleAlley } from './rules/simulation.ts';
import { PRIZES } from './rules/tuning.ts';
import { SOUNDS } from './view/soundtrack.ts';

export const presentation: Presentation<PartyOptions, BottleAlley> = {
  sounds: SOUNDS,
  music: 'pairs',
  outro: 2400,
  controls,
  howToPlay: () => t('how', { bottle: PRIZES.bottle, gold: PRIZES.gold, keg: -PRIZES.keg }),
  HowTo,
  showsHowToInSetup: true,
  createView,
  headline: (result, play) =>
    result.rows.length === 1 ? t('headline.alone', { score: result.rows[0].score }) : partyHeadline(result, play),
  Results: partyResults<Tally>([
    { label: t.later('results.gold'), cell: ({ gold }) => formatNumber(gold) },
    { label: t.later('results.kegs'), cell: ({ kegs }) => formatNumber(kegs) },
    { label: t.later('results.score'), cell: ({ score }) => formatNumber(score) },
  ]),
};
