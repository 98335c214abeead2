import type { RoomRules } from '../../room-rules.ts';

export const roomRules: RoomRules = { offers: {} };
