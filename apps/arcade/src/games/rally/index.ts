import { MOST_SEATS } from '../contract.ts';
import type { Game } from '../game.ts';
import { BADGES } from './badges.ts';
import { labelOf } from './custom/label.ts';
import { t } from './messages/menu.ts';
import { RALLY_OPTIONS } from './options.ts';
import { boardFor, customBoard, SHARED_BOARDS } from './rules/results/measures.ts';
import type { Rally } from './rules/simulation.ts';
import { mostSeats, usualSeats } from './rules/world/entrants.ts';
import { COUNT_IN } from './rules/world/lengths.ts';
import type { RallyOptions } from './rules/world/options.ts';
import { RULES_VERSION } from './rules/world/versions.ts';
import { SEAT_PICKER } from './seat-picker.ts';
import { featOf, isOutdated, longest, remarks, describeMeasure, summarise } from './summary.ts';

export const rally: Game<RallyOptions, Rally> = {
  id: 'rally',
  title: t.later('title'),
  tagline: t.later('tagline'),
  order: 2,
  tint: '#1fa5a0',
  messages: t,
  describeMeasure,
  seats: usualSeats,
  seatPicker: SEAT_PICKER,
  mostSeats,
  mostPeople: MOST_SEATS,
  rulesVersion: RULES_VERSION,
  isOutdated,
  options: RALLY_OPTIONS,
  countIn: COUNT_IN,
  longest,
  remarks,
  board: boardFor,
  hasLesson: true,
  customTracks: { labelOf, boardOf: customBoard, load: async () => (await import('./custom/index.ts')).trackCodes },
  sharedBoards: SHARED_BOARDS,
  loadTracer: async () => (await import('./rules/results/trace.ts')).traceTrial,
  summarise,
  featOf,
  loadRules: async () => (await import('./rules/index.ts')).rules,
  loadRoomRules: async () => (await import('./rules/room.ts')).roomRules,
  badges: BADGES,
};
