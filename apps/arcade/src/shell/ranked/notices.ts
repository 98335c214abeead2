import { formatMeasure } from '../../games/words.ts';
import type { JoinFailure } from '../../online/connection.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { playedIn } from '../../runs/run.ts';
import { describeFailure } from '../boards/failures.ts';
import { isTemporary, type Notice, type RankedSession } from './session.ts';
import { t } from './words.ts';

/** In words that don't speak of a room, which the player never sees. */
function describeRefusal(reason: JoinFailure['reason']) {
  if (reason === 'unknownPlayer' || reason === 'banned' || reason === 'origin') return describeFailure(reason);
  if (reason === 'tooManyRooms' || reason === 'tooManyTries' || reason === 'serverFull') return t('refused.busy');
  const isWorded = reason === 'unreachable' || reason === 'outdated' || reason === 'shutdown' || reason === 'replaced';
  return t(`refused.${isWorded ? reason : 'other'}`);
}

export function describeNotice(notice: Notice, { game, measure }: SharedBoard, { booked }: RankedSession): string {
  switch (notice.kind) {
    case 'gaveUp':
      return t('notice.gaveUp');
    case 'endedUnseen': {
      const { score } = game.summarise(playedIn(game, booked.value!.run));
      return score === undefined ? t('notice.ended') : t('notice.scored', { score: formatMeasure(measure, score) });
    }
    case 'boards':
      return describeFailure(notice.reason);
    case 'refused':
      return describeRefusal(notice.reason);
    case 'cutOff':
      if (notice.reason === 'replaced') return describeRefusal(notice.reason);
      return t(isTemporary(notice.reason) ? 'notice.outOfReach' : 'notice.cutOff');
  }
}
