import { formatNumber, formatPercent, formatRaceTime } from '../../messages/format.ts';
import type { PartyOptions } from '../common/party/party.ts';
import { partyResults } from '../party-view/results.tsx';
import type { Presentation } from '../presentation.ts';
import { HowTo } from './how-to.tsx';
import { t } from './messages/play.ts';
import type { BankJob } from './rules/index.ts';
import type { Figures } from './rules/result.ts';
import { SAFE } from './rules/tuning.ts';
import { controls } from './view/controls.ts';
import { createView } from './view/create-view.ts';
import { headline } from './view/readout.ts';
import { SOUNDS } from './view/soundtrack.ts';

/** A share is rounded down, so that a shut safe never reads 100%. */
const describeSafe = ({ time, work }: Figures) =>
  time > 0 ? formatRaceTime(time) : formatPercent(Math.floor((100 * work) / SAFE) / 100);

export const presentation: Presentation<PartyOptions, BankJob> = {
  sounds: SOUNDS,
  music: 'quick-draw',
  outro: 2400,
  controls,
  howToPlay: (_options, device) => (device === 'touch' ? `${t('how')} ${t('how.touch')}` : t('how')),
  HowTo,
  showsHowToInSetup: true,
  createView,
  headline,
  Results: partyResults<Figures>([
    { label: t.later('results.safe'), cell: describeSafe },
    { label: t.later('results.caught'), cell: ({ caught }) => formatNumber(caught) },
    { label: t.later('results.closeCalls'), cell: ({ closeCalls }) => formatNumber(closeCalls) },
  ]),
};
