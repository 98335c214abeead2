import type { Game } from '../game.ts';
import type { OptionSpec } from '../contract.ts';
import { capitalised } from '../words.ts';
import { BADGES } from './badges.ts';
import { remarks } from './remarks.ts';
import { CLOSING_TIME, SIZES } from './rules/numbers.ts';
import type { PairsOptions } from './rules/options.ts';
import type { PairsSimulation } from './rules/simulation.ts';
import { RULES_VERSION } from './rules/versions.ts';
import { boardOf, describeMeasure, seats, summarise } from './summary.ts';

const SITTERS = [
  { value: 'person', label: () => 'Person' },
  { value: 'greenhorn', label: () => 'Greenhorn', hint: () => 'A computer that soon forgets' },
  { value: 'gambler', label: () => 'Gambler', hint: () => 'A computer that remembers nearly a third of the table' },
  { value: 'cardsharp', label: () => 'Cardsharp', hint: () => 'A computer that never forgets' },
];
const SITTERS_OR_NONE = [{ value: 'empty', label: () => 'Empty' }, ...SITTERS];

const isVersus = ({ mode }: PairsOptions) => mode === 'versus';

const options: OptionSpec<PairsOptions>[] = [
  {
    key: 'mode',
    label: () => 'Mode',
    choices: [
      { value: 'solo', label: () => 'Solo', hint: () => 'Against the clock, for a high score' },
      { value: 'relaxed', label: () => 'Relaxed', hint: () => 'No clock: take all the time you like' },
      { value: 'versus', label: () => 'Versus', hint: () => 'Two to four take turns' },
    ],
  },
  {
    key: 'size',
    label: () => 'Size',
    initial: 'normal',
    choices: Object.entries(SIZES).map(([value, { pairs }]) => ({
      value,
      label: () => capitalised(value),
      hint: () => `${2 * pairs} cards`,
    })),
  },
  { key: 'seat1', label: () => 'Seat 1', choices: SITTERS, appliesTo: isVersus },
  { key: 'seat2', label: () => 'Seat 2', choices: SITTERS, initial: 'gambler', appliesTo: isVersus },
  { key: 'seat3', label: () => 'Seat 3', choices: SITTERS_OR_NONE, appliesTo: isVersus },
  {
    key: 'seat4',
    label: () => 'Seat 4',
    choices: SITTERS_OR_NONE,
    appliesTo: (chosen) => isVersus(chosen) && chosen.seat3 !== 'empty',
  },
];

export const pairs: Game<PairsOptions, PairsSimulation> = {
  id: 'pairs',
  title: () => 'Saloon Pairs',
  tagline: () => 'Match every card',
  order: 3,
  tint: '#8a55c4',
  messages: { phrase: ({ values }) => String(values?.text) },
  describeMeasure,
  seats,
  rulesVersion: RULES_VERSION,
  options,
  seedSpoils: true,
  countIn: () => 0,
  longest: () => CLOSING_TIME,
  remarks,
  board: boardOf,
  summarise,
  badges: BADGES,
  loadRules: async () => (await import('./rules/index.ts')).rules,
};
