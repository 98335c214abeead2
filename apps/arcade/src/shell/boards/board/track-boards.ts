// The boards of players' tracks.
import { Refusal } from '../../../games/refusal.ts';
import { BoardsFailure } from '../../../online/boards/client.ts';
import { yourTracks } from '../../../profile/tracks.ts';
import { TRACK_GAME } from '../../../games/index.ts';
import { boardOfTrack, type SharedBoard } from '../../../protocol/boards/shared-boards.ts';
import { findTrack } from '../../tracks/find-track.ts';
import { readyTrack } from '../../tracks/ready.ts';
import { useAnswer } from '../use-answer.ts';

const withCode = (board: SharedBoard, track: string): SharedBoard => ({
  ...board,
  options: { ...board.options, track },
});

async function loadTrack(board: SharedBoard) {
  if (!board.trackKey) return board;
  const found = withCode(board, await findTrack(board.trackKey));
  await readyTrack(board.game, found.options).catch((error: unknown) => {
    throw error instanceof Refusal ? new BoardsFailure('badTrack') : error;
  });
  return found;
}

/** The board, and once they have been found, its track's code and medals. It can be shown without them. */
export function useTrackOf(board: SharedBoard): SharedBoard {
  const { answer } = useAnswer(() => loadTrack(board), [board.id]);
  return answer?.id === board.id ? answer : board;
}

/** Those of the tracks that the player has opened, and the one that is shown. */
export function trackBoards(shown: SharedBoard): SharedBoard[] {
  const opened = yourTracks.value.flatMap(({ code, isDraft }) => {
    const board = !isDraft && boardOfTrack(TRACK_GAME.customTracks!.labelOf(code)!.key);
    return board ? withCode(board, code) : [];
  });
  return shown.trackKey && opened.every(({ id }) => id !== shown.id) ? [...opened, shown] : opened;
}
