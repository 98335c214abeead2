import { t as common } from '../../messages/common.ts';
import { formatNumber } from '../../messages/format.ts';
import { LEVELS, MOST_SEATS, type OptionSpec } from '../contract.ts';
import { t } from './messages/menu.ts';
import { POSTERS } from './rules/bounty/posters.ts';
import { REFLEXES, RIVALS } from './rules/duel/rivals.ts';
import { MODES, type QuickDrawOptions } from './rules/modes.ts';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

const hasRoomForComputers = ({ mode, players }: QuickDrawOptions) =>
  mode === 'duel' && +players > 1 && +players < MOST_SEATS;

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
  {
    key: 'players',
    label: t.later('players'),
    choices: range(1, MOST_SEATS).map((count) => ({
      value: `${count}`,
      label: () => formatNumber(count),
      hint: t.later(count === 1 ? 'players.alone' : 'players.several'),
    })),
    appliesTo: ({ mode }) => mode === 'duel',
  },
  {
    key: 'rival',
    label: t.later('rival'),
    choices: RIVALS.map(({ id, reaction }) => ({
      value: id,
      label: common.later(`character.${id}`),
      hint: () => t('rival.hint', { name: t(`outlaw.${id}`), reaction }),
    })),
    appliesTo: ({ mode, players }) => mode === 'duel' && players === '1',
  },
  {
    key: 'computers',
    label: t.later('computers'),
    choices: range(0, MOST_SEATS - 2).map((count) => ({
      value: `${count}`,
      label: t.later('computers.count', { count }),
      goesUnsaid: count === 0,
      appliesTo: ({ players }) => +players + count <= MOST_SEATS,
    })),
    appliesTo: hasRoomForComputers,
  },
  {
    key: 'level',
    label: t.later('level'),
    choices: LEVELS.map((value) => ({
      value,
      label: t.later(`level.${value}`),
      hint: t.later('levelHint', { reaction: REFLEXES[value].reaction }),
    })),
    initial: 'normal',
    appliesTo: (options) => hasRoomForComputers(options) && options.computers !== '0',
  },
];

export function describeMeasure(key: string): string | undefined {
  if (key === 'classic') return t('mode.classic');
  const mode = MODES.find((id) => key === `fastest/${id}`);
  if (mode) return `${t('measure.fastest')} · ${t(`mode.${mode}`)}`;
  for (const { id } of POSTERS) {
    if (key === `bounty/${id}`) return `${t('mode.bounty')} · ${t(`outlaw.${id}`)}`;
    if (key === `stars/${id}`) return `${t('measure.stars')} · ${t(`outlaw.${id}`)}`;
  }
  const rival = RIVALS.find(({ id }) => key === `duel/${id}`);
  return rival && t('measure.ladder', { name: t(`outlaw.${rival.id}`) });
}
