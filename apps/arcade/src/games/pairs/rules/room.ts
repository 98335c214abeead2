import type { RoomRules } from '../../room-rules.ts';

export const roomRules: RoomRules = {
  offers: { mode: ['versus'], size: ['normal', 'easy', 'hard', 'expert'], opener: ['drawn'] },
};
