import type { RoomRules } from '../../room-rules.ts';
import { TRACK_PLANS } from '../tracks/index.ts';
import { MOST_AT_ONCE } from './world/options.ts';

export const roomRules: RoomRules = {
  offers: { mode: ['race', 'cup'], track: TRACK_PLANS.map(({ key }) => key) },
  // Any more would race in heats.
  adapt: (options) => ({ ...options, players: `${Math.min(+options.players, MOST_AT_ONCE)}` }),
};
