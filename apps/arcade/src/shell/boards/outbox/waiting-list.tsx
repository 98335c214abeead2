import '../boards.css';
import { findGame } from '../../../games/index.ts';
import { formatMeasure } from '../../../games/words.ts';
import { formatDay } from '../../../messages/format.ts';
import { findBoard } from '../../../protocol/boards/shared-boards.ts';
import { dailyRound } from '../../../runs/daily-rounds.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { describeFailure } from '../failures.ts';
import { nameOfBoard } from '../labels.tsx';
import { membership } from '../membership.ts';
import { t } from '../words.ts';
import { parcelsThatAre, removeParcels, type Parcel } from './outbox.ts';
import { holdUp, sendNow } from './sender.ts';

function describeParcel({ to, game: id, score }: Parcel): string {
  if ('board' in to) {
    const board = findBoard(to.board);
    return board ? `${nameOfBoard(board)} · ${formatMeasure(board.measure, score)}` : to.board;
  }
  const game = findGame(id)!;
  const measure = game.board(dailyRound(game, to.date).options)!;
  return [t('outbox.daily', { date: formatDay(to.date) }), game.title(), formatMeasure(measure, score)].join(' · ');
}

/** The runs that wait, and those that were refused, with why. */
export function WaitingList() {
  const [waiting, refused] = [parcelsThatAre('waiting'), parcelsThatAre('refused')];
  const reason = membership.value?.isUnknown ? 'unknownPlayer' : holdUp.value;
  return (
    <>
      {waiting.length > 0 && (
        <div class="boards-notice" id="waiting">
          <div>
            <b>{t('outbox.waiting', { count: waiting.length })}</b> {reason && describeFailure(reason)}
            <ul>
              {waiting.map((parcel) => (
                <li key={parcel.id}>{describeParcel(parcel)}</li>
              ))}
            </ul>
          </div>
          <button class="quiet" onClick={() => void sendNow()}>
            {t('retry')}
          </button>
        </div>
      )}
      {refused.map((parcel) => (
        <div key={parcel.id} class="boards-notice is-refused">
          <div>
            <b>{t('outbox.refused')}</b> {parcel.state.status === 'refused' && describeFailure(parcel.state.reason)}
            <ul>
              <li>{describeParcel(parcel)}</li>
            </ul>
          </div>
          <button class="dismiss" aria-label={t('dismiss')} onClick={() => removeParcels([parcel])}>
            <Glyph name="cross" />
          </button>
        </div>
      ))}
    </>
  );
}
