import type { NightGame } from '../../../night/night.ts';
import type { RoomGame } from '../../../protocol/room-games.ts';
import type { OpenRoom } from '../open-room.ts';

export const nightGamesOf = ({ games }: OpenRoom) =>
  games.filter((game): game is RoomGame & NightGame => game.night !== undefined);
