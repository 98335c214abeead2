import type { Device } from '../../input/device.ts';
import { formatNumber } from '../../messages/format.ts';
import type { PartyOptions } from '../common/party/party.ts';
import { partyHeadline, partyResults } from '../party-view/results.tsx';
import type { Presentation } from '../presentation.ts';
import { controls } from './hud/hud.tsx';
import { HowTo } from './how-to.tsx';
import { t } from './messages/play.ts';
import type { HotDynamite } from './rules/index.ts';
import type { Figures } from './rules/result.ts';
import { scoreOf } from './rules/score.ts';
import { COMEBACK } from './rules/tuning.ts';
import { createView } from './view/create-view.ts';
import { SOUNDS } from './view/soundtrack.ts';

const COLUMNS = ['catches', 'fastballs', 'knockouts'] as const;

function howToPlay({ players, computers }: PartyOptions, device: Device) {
  const seats = +players + +computers;
  const sentences = [t(seats === 1 ? 'how.alone' : 'how')];
  if (seats > 2) sentences.push(t('how.out', { flares: COMEBACK.flares }));
  if (device === 'touch') sentences.push(t('how.touch'));
  return sentences.join(' ');
}

export const presentation: Presentation<PartyOptions, HotDynamite> = {
  sounds: SOUNDS,
  music: 'rally',
  outro: 2400,
  controls,
  howToPlay,
  HowTo,
  showsHowToInSetup: true,
  createView,
  headline: (result, play) =>
    result.rows.length === 1 ? t('headline.alone', { score: scoreOf(result.rows[0]) }) : partyHeadline(result, play),
  Results: partyResults<Figures>(
    COLUMNS.map((figure) => ({ label: t.later(`results.${figure}`), cell: (row) => formatNumber(row[figure]) })),
  ),
};
