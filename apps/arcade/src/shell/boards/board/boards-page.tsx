import './board.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { excerpt, Refusal } from '../../../games/refusal.ts';
import { findBoard, SHARED_BOARDS } from '../../../protocol/boards/shared-boards.ts';
import { RefusalMessage } from '../../pages/errors.tsx';
import { PageFrame } from '../../pages/page-frame.tsx';
import { ask, reachServer } from '../ask.ts';
import { Unanswered } from '../blank.tsx';
import { askToJoin } from '../consent.tsx';
import { describeFailure } from '../failures.ts';
import { GroupList } from '../group/group-list.tsx';
import { linkToBoard, linkToPlay } from '../links.ts';
import { membership } from '../membership.ts';
import { WaitingList } from '../outbox/waiting-list.tsx';
import { useAnswer } from '../use-answer.ts';
import { t } from '../words.ts';
import { Filters } from './filters.tsx';
import { Ranking } from './ranking.tsx';
import { select, selection } from './selection.ts';
import { useTrackOf } from './track-boards.ts';

const FIRST_BOARD = SHARED_BOARDS.find(({ enteredBy }) => enteredBy === 'run')!;

/** What stands between this player and the boards, if anything does. */
function Obstacle({ isBanned }: { isBanned?: boolean }) {
  const player = membership.value;
  const trouble = player?.isUnknown ? 'unknownPlayer' : isBanned && 'banned';
  if (player?.isSending && !trouble) return null;
  return (
    <div class={trouble ? 'boards-notice is-refused' : 'boards-notice'}>
      <p>{trouble ? describeFailure(trouble) : t(player ? 'board.notSending' : 'board.onlyLooking')}</p>
      {player ? (
        <a class="quiet" href="#/settings">
          {t('board.settings')}
        </a>
      ) : (
        <button class="button" aria-haspopup="dialog" onClick={() => void askToJoin()}>
          {t('board.join')}
        </button>
      )}
    </div>
  );
}

function Boards() {
  const player = membership.value;
  const me = useAnswer(async () => player && ask('getMe', {}), [player?.token]);
  const groups = me.answer?.groups ?? [];
  const { board: id, group, ...rest } = selection.value;
  const board = useTrackOf(findBoard(id ?? '') ?? FIRST_BOARD);
  // The player may have left it since.
  const query = { ...rest, group: groups.find(({ code }) => code === group)?.code };
  useLayoutEffect(() => history.replaceState(history.state, '', linkToBoard(board.id)), [board.id]);
  return (
    <div class="boards">
      <Filters {...{ board, query, groups }} />
      <div class="board-list">
        <Obstacle isBanned={me.answer?.isBanned} />
        <WaitingList />
        {group && me.isLoading ? <Unanswered {...me} /> : <Ranking {...{ board, query }} />}
      </div>
      <div class="board-side">
        <a class="button primary" href={linkToPlay(board)}>
          {t(`board.play.${board.enteredBy}`)}
        </a>
        <p class="aside" id="proves">
          {t(`board.proves.${board.enteredBy}`)}
        </p>
        <GroupList groups={groups} />
      </div>
    </div>
  );
}

export function BoardsPage({ board }: { board: string }) {
  const server = useAnswer(reachServer);
  const isUnknown = board !== '' && !findBoard(board);
  useMemo(() => board && !isUnknown && board !== selection.peek().board && select({ board }), []);
  if (isUnknown)
    return <RefusalMessage reason={new Refusal('route.unknown', { hash: excerpt(location.hash) }).message} />;
  return (
    <PageFrame screen="boards" title={t('title')}>
      {!server.answer && <WaitingList />}
      {server.answer ? <Boards /> : <Unanswered {...server} />}
    </PageFrame>
  );
}
