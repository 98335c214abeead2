import type { Game } from '../game.ts';
import { POSTERS } from './rules/bounty/posters.ts';
import { RIVALS } from './rules/duel/rivals.ts';
import { createGunhand, type Skill } from './rules/gunhand.ts';
import { startMode, type QuickDraw, type QuickDrawOptions } from './rules/modes.ts';
import { boardOf, summarise } from './rules/summary.ts';

/** Quick enough to put on a show, and slow enough to lose in the end. */
const DEMO_SKILL: Skill = { reaction: 290, variation: 0.2, slips: 0.01 };

export const quickDraw: Game<QuickDrawOptions, QuickDraw> = {
  id: 'quick-draw',
  title: 'Quick Draw',
  tagline: 'Outdraw the bandits.',
  tint: '#f58238',
  rulesVersion: 1,
  options: [
    {
      key: 'mode',
      label: 'Mode',
      choices: [
        { value: 'classic', label: 'Classic', hint: 'Three lives, ever faster waves' },
        { value: 'bounty', label: 'Bounty Hunt', hint: 'Five bosses, three stars each' },
        { value: 'duel', label: 'Duel', hint: 'First to three rounds' },
      ],
    },
    {
      key: 'poster',
      label: 'Wanted',
      choices: POSTERS.map(({ id, boss, place }) => ({ value: id, label: boss, hint: place })),
      appliesTo: ({ mode }) => mode === 'bounty',
    },
    {
      key: 'players',
      label: 'Players',
      choices: [
        { value: '1', label: '1', hint: 'Climb the ladder of gunslingers' },
        ...['2', '3', '4'].map((value) => ({ value, label: value, hint: 'A key, a pad or a part of the screen each' })),
      ],
      appliesTo: ({ mode }) => mode === 'duel',
    },
    {
      key: 'rival',
      label: 'First rival',
      choices: RIVALS.map(({ id, name, reaction }) => ({ value: id, label: name, hint: `About ${reaction} ms` })),
      appliesTo: ({ mode, players }) => mode === 'duel' && players === '1',
    },
  ],
  seedSpoils: true,
  // A shouted "Go!" would be a false cue, so the figures' entrance does the counting in.
  countIn: () => 0,
  start: startMode,
  autopilot: (simulation, seed) => createGunhand(simulation, seed, DEMO_SKILL),
  board: boardOf,
  summarise,
  load: async () => (await import('./presentation.ts')).presentation,
};
