import { SHOWN } from '@sundown/core';
import type { RoomRules } from '../../room-rules.ts';

export const roomRules: RoomRules = {
  offers: { mode: ['duel', 'tricks'] },
  allows: ({ type }) => type === 0 || type === SHOWN,
  awaits: () => true,
  idleAfter: 20_000,
  held: [],
};
