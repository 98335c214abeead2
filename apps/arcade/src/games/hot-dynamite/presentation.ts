import { formatNumber } from '../../messages/format.ts';
import type { PartyOptions } from '../common/party/party.ts';
import { partyHeadline, partyResults } from '../party-view/results.tsx';
import type { Presentation } from '../presentation.ts';
import { controls } from './hud/hud.tsx';
import { t } from './messages/play.ts';
import type { HotDynamite } from './rules/index.ts';
import type { Figures } from './rules/result.ts';
import { COMEBACK } from './rules/tuning.ts';
import { createView } from './view/create-view.ts';
import { SOUNDS } from './view/soundtrack.ts';

const COLUMNS = ['catches', 'fastballs', 'knockouts'] as const;

export const presentation: Presentation<PartyOptions, HotDynamite> = {
  sounds: SOUNDS,
  music: 'rally',
  outro: 2400,
  controls,
  howToPlay: ({ players, computers }, device) =>
    [
      t('how'),
      +players + +computers > 2 && t('how.out', { flares: COMEBACK.flares }),
      device === 'touch' && t('how.touch'),
    ]
      .filter(Boolean)
      .join(' '),
  createView,
  headline: (result, play) =>
    result.rows.length === 1 ? t('headline.alone', { catches: result.rows[0].catches }) : partyHeadline(result, play),
  Results: partyResults<Figures>(
    COLUMNS.map((figure) => ({ label: t.later(`results.${figure}`), cell: (row) => formatNumber(row[figure]) })),
  ),
};
