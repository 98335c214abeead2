import type { RoomClient } from '../../online/room-client.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { linkToBoard } from '../boards/links.ts';
import { describePlacing } from '../boards/place.tsx';
import { t } from './words.ts';

function describeRanking({ state, isReturning, ending }: RoomClient) {
  const { ranking } = state.value;
  if (ranking?.status === 'entered') return describePlacing(ranking.placing);
  if (ranking?.status === 'unranked') return t(`unranked.${ranking.reason}`);
  return t(isReturning.value || ending.value ? 'placing.unknown' : 'placing.waiting');
}

/** Where the room's last game stands on the board, or why it doesn't. */
export function Placing({ board, room }: { board: SharedBoard; room: RoomClient }) {
  return (
    <div class="board-place">
      <p id="board-rank" role="status">
        {describeRanking(room)}
      </p>
      <a class="quiet" href={linkToBoard(board.id)}>
        {t('wholeBoard')}
      </a>
    </div>
  );
}
