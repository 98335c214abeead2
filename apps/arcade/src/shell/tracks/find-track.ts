import { TRACK_GAME } from '../../games/index.ts';
import { BoardsFailure } from '../../online/boards/client.ts';
import { yourTracks } from '../../profile/tracks.ts';
import { ask } from '../boards/ask.ts';

const keyOf = (code: string) => TRACK_GAME.customTracks!.labelOf(code)?.key;

/** A code for a track's key: the player's own, which has a name, or else the server's. Rejects with a `BoardsFailure`. */
export async function findTrack(key: string): Promise<string> {
  const { code } =
    yourTracks.peek().find((track) => keyOf(track.code) === key) ?? (await ask('getTrack', { track: key }));
  if (keyOf(code) !== key) throw new BoardsFailure('malformed');
  return code;
}
