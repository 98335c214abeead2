import type { Game } from '../game.ts';
import { capitalised } from '../words.ts';
import { BADGES } from './badges.ts';
import { POSTERS } from './rules/bounty/posters.ts';
import { RIVALS } from './rules/duel/rivals.ts';
import { MODE_NAMES, type QuickDraw, type QuickDrawOptions } from './rules/modes.ts';
import { TIME_LIMITS } from './rules/time-limit.ts';
import { RULES_VERSION } from './rules/versions.ts';
import { boardOf, remarks, describeMeasure, seats, summarise } from './summary.ts';

export const quickDraw: Game<QuickDrawOptions, QuickDraw> = {
  id: 'quick-draw',
  title: () => 'Quick Draw',
  tagline: () => 'Outdraw the gang',
  order: 1,
  tint: '#f58238',
  badges: BADGES,
  messages: { phrase: ({ values }) => String(values?.text) },
  describeMeasure,
  seats,
  rulesVersion: RULES_VERSION,
  options: [
    {
      key: 'mode',
      label: () => 'Mode',
      choices: [
        { value: 'classic', label: () => MODE_NAMES.classic, hint: () => 'Three lives, ever faster waves' },
        { value: 'bounty', label: () => MODE_NAMES.bounty, hint: () => 'Five bosses, three stars each' },
        { value: 'duel', label: () => MODE_NAMES.duel, hint: () => 'First to three rounds' },
      ],
    },
    {
      key: 'poster',
      label: () => 'Wanted',
      choices: POSTERS.map(({ id, boss, place }) => ({
        value: id,
        label: () => capitalised(id),
        hint: () => `${boss}: ${place}`,
      })),
      appliesTo: ({ mode }) => mode === 'bounty',
    },
    {
      key: 'players',
      label: () => 'Players',
      choices: [
        { value: '1', label: () => '1', hint: () => 'Climb the ladder of gunslingers' },
        ...['2', '3', '4'].map((value) => ({
          value,
          label: () => value,
          hint: () => 'A key, a pad or a part of the screen each',
        })),
      ],
      appliesTo: ({ mode }) => mode === 'duel',
    },
    {
      key: 'rival',
      label: () => 'First rival',
      choices: RIVALS.map(({ id, name, reaction }) => ({
        value: id,
        label: () => capitalised(id),
        hint: () => `${name}: about ${reaction} ms at full speed`,
      })),
      appliesTo: ({ mode, players }) => mode === 'duel' && players === '1',
    },
  ],
  seedSpoils: true,
  // A shouted "Go!" would be a false cue, so the figures' entrance does the counting in.
  countIn: () => 0,
  longest: ({ mode }) => TIME_LIMITS[mode],
  remarks,
  board: boardOf,
  summarise,
  loadRules: async () => (await import('./rules/index.ts')).rules,
};
