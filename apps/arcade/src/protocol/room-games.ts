import type { Options } from '../games/contract.ts';
import { withRules, type Game, type LoadedGame } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { RoomRules } from '../games/room-rules.ts';

export type RoomGame = LoadedGame & { room: RoomRules };

export async function loadRoomGame(game: Game): Promise<RoomGame> {
  const [loaded, room] = await Promise.all([withRules(game), game.loadRoomRules!()]);
  return { ...loaded, room };
}

/** The games that a room can play, with their rules. */
export const loadRoomGames = () => Promise.all(GAMES.filter((game) => game.loadRoomRules).map(loadRoomGame));

/** A value for each option that the game offers a host: that which was asked for if it is on offer, or else the usual one. */
export const offeredOptions = ({ room }: RoomGame, asked: Options = {}): Options =>
  Object.fromEntries(
    Object.entries(room.offers).map(([key, values]) => [key, values.includes(asked[key]) ? asked[key] : values[0]]),
  );
