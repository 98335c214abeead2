import { t as common } from '../../messages/common.ts';
import { MOST_SEATS, type OptionSpec } from '../contract.ts';
import { computerRows, playersRow } from '../seat-options.ts';
import { t } from './messages/menu.ts';
import { POSTERS } from './rules/bounty/posters.ts';
import { REFLEXES, RIVALS } from './rules/duel/rivals.ts';
import { isDuel, isLadder, MODES, type QuickDrawOptions } from './rules/modes.ts';

export const OPTIONS: readonly OptionSpec<QuickDrawOptions>[] = [
  {
    key: 'mode',
    label: t.later('mode'),
    choices: MODES.map((value) => ({ value, label: t.later(`mode.${value}`), hint: t.later(`mode.${value}.hint`) })),
  },
  {
    key: 'poster',
    label: t.later('poster'),
    choices: POSTERS.map(({ id }) => ({
      value: id,
      label: common.later(`character.${id}`),
      hint: () => t('poster.hint', { name: t(`outlaw.${id}`), place: t(`place.${id}`) }),
    })),
    appliesTo: ({ mode }) => mode === 'bounty',
  },
  { ...playersRow(t.later('players.alone')), appliesTo: isDuel },
  {
    key: 'rival',
    label: t.later('rival'),
    choices: RIVALS.map(({ id, reaction }) => ({
      value: id,
      label: common.later(`character.${id}`),
      hint: () => t('rival.hint', { name: t(`outlaw.${id}`), reaction }),
    })),
    appliesTo: isLadder,
  },
  ...computerRows({
    most: MOST_SEATS - 1,
    initial: 0,
    canJoin: ({ mode, players }) => mode === 'tricks' || (mode === 'duel' && +players > 1),
    hintFor: (level) => t.later('levelHint', { reaction: REFLEXES[level].reaction }),
  }),
];

export function describeMeasure(key: string): string | undefined {
  if (key === 'classic') return t('mode.classic');
  const mode = MODES.find((id) => key === `fastest/${id}`);
  if (mode) return `${t('measure.fastest')} · ${t(`mode.${mode}`)}`;
  for (const { id } of POSTERS) {
    if (key === `bounty/${id}`) return `${t('mode.bounty')} · ${t(`outlaw.${id}`)}`;
    if (key === `stars/${id}`) return `${t('measure.stars')} · ${t(`outlaw.${id}`)}`;
  }
  for (const { id } of RIVALS) {
    if (key === `duel/${id}`) return t('measure.ladder', { name: t(`outlaw.${id}`) });
    if (key === `tricks/${id}`) return t('measure.trickLadder', { name: t(`outlaw.${id}`) });
  }
  return undefined;
}
