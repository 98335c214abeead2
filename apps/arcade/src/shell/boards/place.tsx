import './boards.css';
import type { ComponentChildren } from 'preact';
import { formatPlace } from '../../messages/format.ts';
import type { Placing } from '../../protocol/boards/answers.ts';
import { reachServer } from './ask.ts';
import { askToJoin } from './consent.tsx';
import { describeFailure } from './failures.ts';
import { linkToBoard } from './links.ts';
import { isSending, membership } from './membership.ts';
import { isOnlyInMemory, outbox, type Parcel } from './outbox/outbox.ts';
import { destinationOf, queueRun, type Finished } from './outbox/queue.ts';
import { holdUp } from './outbox/sender.ts';
import { useAnswer } from './use-answer.ts';
import { t } from './words.ts';

const b = (content: ComponentChildren) => <b>{content}</b>;

export function describePlacing({ all, week }: Placing) {
  const values = { b, place: formatPlace(all.rank), total: all.total, weekPlace: week ? formatPlace(week.rank) : '' };
  if (all.isBest) return t.rich(week ? 'place.best' : 'place.bestEarlier', values);
  return t.rich(week?.isBest ? 'place.bestOfWeek' : 'place.notBest', values);
}

function describeState(parcel: Parcel) {
  const { state } = parcel;
  if (state.status === 'sent') return state.placing ? describePlacing(state.placing) : t('place.daily');
  if (state.status === 'refused') return `${t('outbox.refused')} ${describeFailure(state.reason)}`;
  if (!holdUp.value) return t('place.sending');
  return `${t(isOnlyInMemory(parcel) ? 'place.unsaved' : 'place.waiting')} ${describeFailure(holdUp.value)}`;
}

/** It opens nothing by itself, and is absent where there is no server. */
function Invitation({ finished }: { finished: Finished }) {
  const { answer: server } = useAnswer(reachServer);
  const join = () => void askToJoin().then(() => queueRun(finished));
  return server ? (
    <div class="board-place">
      <button class="quiet" aria-haspopup="dialog" onClick={join}>
        {t('place.invite')}
      </button>
    </div>
  ) : null;
}

/** On the results: where the game stands on its shared board, or why it doesn't. */
export function BoardPlace({ finished }: { finished: Finished }) {
  const to = destinationOf(finished);
  const parcel = outbox.value.find(({ id }) => id === finished.id);
  const isSlowed = finished.run.speed < 100;
  if (!to) return null;
  if (!membership.value) return 'board' in to && !isSlowed ? <Invitation finished={finished} /> : null;
  if (!membership.value.isSending) return null;
  const obstacle = isSlowed ? 'slowed' : !isSending.value && 'unknownPlayer';
  return (
    <div class="board-place">
      <p id="board-rank" role="status">
        {obstacle ? describeFailure(obstacle) : parcel && describeState(parcel)}
      </p>
      <a class="quiet" href={'board' in to ? linkToBoard(to.board) : '#/boards'}>
        {t('board' in to ? 'place.open' : 'place.groups')}
      </a>
    </div>
  );
}
