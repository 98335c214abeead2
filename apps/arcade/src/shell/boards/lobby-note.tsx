import './lobby-note.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatMeasure } from '../../games/words.ts';
import type { News } from '../../protocol/boards/answers.ts';
import { findBoard } from '../../protocol/boards/shared-boards.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { ask } from './ask.ts';
import { Avatar, Name, nameOfBoard } from './labels.tsx';
import { linkToPlay } from './links.ts';
import { parcelsThatAre } from './outbox/outbox.ts';
import { holdUp } from './outbox/sender.ts';
import { askAgain, useAnswer } from './use-answer.ts';
import { t } from './words.ts';

function Beaten({ news, onSeen }: { news: News['beaten'][number]; onSeen(this: void): void }) {
  const board = findBoard(news.board)!;
  const [theirs, yours] = [news.score, news.myScore].map((score) => formatMeasure(board.measure, score));
  return (
    <div class="panel lobby-note" id="beaten">
      <a href={linkToPlay(board, news.id)} onClick={onSeen}>
        <Avatar player={news.player} />
        <span>
          <b>{t.rich('news.beaten', { name: <Name name={news.name} /> })}</b>
          <span>{nameOfBoard(board)}</span>
          <span class="aside">{t('news.scores', { theirs, yours })}</span>
          <u>{t(board.enteredBy === 'run' ? 'news.race' : 'news.play')}</u>
        </span>
      </a>
      <button class="dismiss" aria-label={t('dismiss')} onClick={onSeen}>
        <Glyph name="cross" />
      </button>
    </div>
  );
}

function Unsent() {
  const [waiting, refused] = [parcelsThatAre('waiting').length, parcelsThatAre('refused').length];
  if (refused === 0 && !(waiting > 0 && holdUp.value)) return null;
  return (
    <div class="panel lobby-note" id="unsent">
      <a href="#/boards">
        <Glyph name="stopwatch" />
        <span>{refused > 0 ? t('news.refused', { count: refused }) : t('outbox.waiting', { count: waiting })}</span>
      </a>
    </div>
  );
}

/** Who in the player's groups has beaten them, one at a time. Otherwise, what has not been sent. */
export function LobbyNote() {
  const { answer } = useAnswer(() => ask('getNews', {}));
  const [seenUntil, setSeenUntil] = useState(0);
  useLayoutEffect(() => {
    const look = () => document.hidden || askAgain();
    addEventListener('visibilitychange', look);
    return () => removeEventListener('visibilitychange', look);
  }, []);
  // The oldest first, as the server keeps only the time up to which all has been seen.
  const news = answer?.beaten.findLast(({ at, board }) => at > seenUntil && findBoard(board));

  function markSeen(until: number) {
    setSeenUntil(until);
    // If this is lost, the note shows once more.
    ask('markNewsSeen', { body: { until } }).catch(() => {});
  }

  return <div role="status">{news ? <Beaten news={news} onSeen={() => markSeen(news.at)} /> : <Unsent />}</div>;
}
