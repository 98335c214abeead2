import { formatNumber } from '../../messages/format.ts';
import { LEVELS, MOST_SEATS, type OptionSpec } from '../contract.ts';
import { labelOf } from './custom/label.ts';
import { t, trackName } from './messages/menu.ts';
import { KART_KEYS, playersOf, type RallyOptions } from './rules/world/options.ts';
import { CUPS, TRACK_PLANS } from './tracks/index.ts';

const choicesOf = (option: string, values: readonly string[]) =>
  values.map((value) => ({
    value,
    label: () => t.phrase({ id: `${option}.${value}.name` }),
    hint: () => t.phrase({ id: `${option}.${value}.hint` }),
  }));

const TRACK_KEYS = TRACK_PLANS.map(({ key }) => key);

const MIRROR = choicesOf('mirror', ['off', 'on']).map((choice) => ({ ...choice, goesUnsaid: choice.value === 'off' }));

const PLAYERS = Array.from({ length: MOST_SEATS }, (_, index) => index + 1).map((count) => ({
  value: `${count}`,
  label: () => formatNumber(count),
  hint: t.later('players.hint', { count }),
  description: t.later('players.description', { count }),
  goesUnsaid: count === 1,
}));

export const RALLY_OPTIONS: readonly OptionSpec<RallyOptions>[] = [
  { key: 'mode', label: t.later('option.mode'), choices: choicesOf('mode', ['race', 'cup', 'trial', 'versus']) },
  {
    key: 'players',
    label: t.later('option.players'),
    choices: PLAYERS,
    appliesTo: ({ mode }) => mode === 'race' || mode === 'cup',
  },
  {
    key: 'track',
    label: t.later('option.track'),
    choices: choicesOf('track', TRACK_KEYS),
    choiceFor(value) {
      const label = labelOf(value);
      return label && { value, label: () => trackName(label), hint: t.later('track.custom') };
    },
    appliesTo: ({ mode }) => mode !== 'cup',
  },
  {
    key: 'cup',
    label: t.later('option.cup'),
    // Descriptions from before the second cup don't name the first.
    choices: choicesOf('cup', Object.keys(CUPS)).map((choice) => ({
      ...choice,
      goesUnsaid: choice.value === 'canyon',
    })),
    appliesTo: ({ mode }) => mode === 'cup',
  },
  { key: 'mirror', label: t.later('option.mirror'), choices: MIRROR },
  { key: 'kart', label: t.later('option.kart'), choices: choicesOf('kart', KART_KEYS) },
  {
    key: 'kart2',
    label: t.later('option.kart2'),
    choices: choicesOf('kart', KART_KEYS),
    appliesTo: (options) => playersOf(options) > 1,
  },
  {
    key: 'level',
    label: t.later('option.level'),
    choices: choicesOf('level', LEVELS),
    appliesTo: (options) => options.mode !== 'trial' && playersOf(options) < MOST_SEATS,
  },
];
