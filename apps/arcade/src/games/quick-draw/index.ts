import { MOST_SEATS } from '../contract.ts';
import type { Game } from '../game.ts';
import { countingSeatPicker } from '../seat-options.ts';
import { BADGES } from './badges.ts';
import { describeMeasure, OPTIONS } from './menu.ts';
import { t } from './messages/menu.ts';
import { TIME_LIMITS } from './rules/base/time-limit.ts';
import { RULES_VERSION } from './rules/base/versions.ts';
import { isDuel, seatsFor, type QuickDraw, type QuickDrawOptions } from './rules/modes.ts';
import { boardOf, remarks, summarise } from './rules/summary.ts';

export const quickDraw: Game<QuickDrawOptions, QuickDraw> = {
  id: 'quick-draw',
  title: t.later('title'),
  tagline: t.later('tagline'),
  order: 1,
  tint: '#f58238',
  badges: BADGES,
  messages: t,
  describeMeasure,
  seats: seatsFor,
  seatPicker: countingSeatPicker(OPTIONS),
  mostSeats: (options) => (isDuel(options) ? MOST_SEATS : 1),
  mostPeople: MOST_SEATS,
  rulesVersion: RULES_VERSION,
  options: OPTIONS,
  seedSpoils: true,
  // No count-in: a shouted "Go!" would be a false cue.
  longest: ({ mode }) => TIME_LIMITS[mode === 'tricks' ? 'duel' : mode],
  remarks,
  board: boardOf,
  sharedBoards: [{ key: 'classic', options: { mode: 'classic' }, enteredBy: 'rankedGame' }],
  summarise,
  loadRules: async () => (await import('./rules/index.ts')).rules,
  loadRoomRules: async () => (await import('./rules/room.ts')).roomRules,
};
