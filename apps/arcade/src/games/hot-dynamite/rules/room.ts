import { roomRules as party } from '../../common/party/room.ts';
import type { RoomRules } from '../../room-rules.ts';
import { cueOf } from './bot.ts';
import { isOut, playersOf } from './camp.ts';
import type { HotDynamite } from './index.ts';

export const roomRules: RoomRules<HotDynamite> = {
  ...party,
  awaits({ camp }, seat) {
    const player = playersOf(camp)[seat];
    return !isOut(camp, player) && cueOf(camp, player) > 0;
  },
  // Longer than any fuse, so whoever holds on to a stick gets its blast, and no rescue.
  idleAfter: 6000,
  // Only the moment of a press counts.
  held: [],
};
