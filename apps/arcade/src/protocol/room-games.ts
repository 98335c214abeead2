import type { Options } from '../games/contract.ts';
import type { TrackCodes } from '../games/custom-tracks.ts';
import { customTrackOf, withRules, type Game, type LoadedGame } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { RoomRules } from '../games/room-rules.ts';

export type RoomGame = LoadedGame & { room: RoomRules; trackCodes?: TrackCodes };

export async function loadRoomGame(game: Game): Promise<RoomGame> {
  const [loaded, room, trackCodes] = await Promise.all([
    withRules(game),
    game.loadRoomRules!(),
    game.customTracks?.load(),
  ]);
  return { ...loaded, room, trackCodes };
}

/** The games that a room can play, with their rules. */
export const loadRoomGames = () => Promise.all(GAMES.filter((game) => game.loadRoomRules).map(loadRoomGame));

/**
 * A value for each option that the game offers a host: that which was asked for if it is on offer, or else the usual one.
 * A player's track is on offer too. One that can't be raced is refused.
 */
export function offeredOptions(game: RoomGame, asked: Options = {}): Options {
  const offered = Object.fromEntries(
    Object.entries(game.room.offers).map(([key, values]) => [
      key,
      values.includes(asked[key]) ? asked[key] : values[0],
    ]),
  );
  if (!customTrackOf(game, asked)) return offered;
  game.trackCodes!.open(asked.track);
  return { ...offered, track: asked.track };
}
