import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatMeasure } from '../../../games/words.ts';
import { formatDate, formatNumber, formatPlace } from '../../../messages/format.ts';
import type { BoardPage, Entry } from '../../../protocol/boards/answers.ts';
import type { BoardQuery } from '../../../protocol/boards/requests.ts';
import { findBoard, type SharedBoard } from '../../../protocol/boards/shared-boards.ts';
import { ask } from '../ask.ts';
import { Blank, Unanswered } from '../blank.tsx';
import { Avatar, Name } from '../labels.tsx';
import { linkToPlay } from '../links.ts';
import { membership } from '../membership.ts';
import { parcelsThatAre } from '../outbox/outbox.ts';
import { useAnswer } from '../use-answer.ts';
import { t } from '../words.ts';
import { EntryDialog } from './entry-dialog.tsx';
import { Medal } from './look.tsx';
import { select, type Selection } from './selection.ts';

const PAGE = 10;
const PODIUM = 3;
const HOUR = 3_600_000;

/** A page of the board. For a player who stands further down, the first is half the top and half those around them. */
async function load(board: string, query: Selection) {
  const get = (part: BoardQuery) => ask('getBoard', { board, query: { ...query, ...part } });
  const whole = await get({ limit: PAGE });
  if (whole.previous || (whole.mine?.rank ?? 0) <= PAGE) return { page: whole, around: [] };
  const half = { page: undefined, limit: PAGE / 2 };
  const [page, near] = await Promise.all([get(half), get({ ...half, around: 'me' })]);
  return { page, around: near.entries };
}

interface EntriesProps {
  page: BoardPage;
  entries: readonly Entry[];
  label: string;
  class: string;
  onOpen(this: void, entry: Entry): void;
}

function Entries({ page, entries, label, class: kind, onOpen }: EntriesProps) {
  const board = findBoard(page.board)!;
  if (entries.length === 0) return null;
  return (
    <ol class={kind} aria-label={label}>
      {entries.map((entry) => (
        <li key={entry.id} data-rank={entry.rank}>
          <button
            class="board-entry"
            aria-haspopup="dialog"
            aria-current={entry.player === page.mine?.player}
            onClick={() => onOpen(entry)}
          >
            <span class="rank">{formatNumber(entry.rank)}</span>
            <Avatar player={entry.player} />
            <Name name={entry.name} />
            <span class="aside">{formatDate(entry.at)}</span>
            <b>
              {page.isCurrent && <Medal board={board} score={entry.score} />}
              {formatMeasure(board.measure, entry.score)}
            </b>
          </button>
        </li>
      ))}
    </ol>
  );
}

function summarise({ mine, total, week, isCurrent }: BoardPage) {
  const standing = mine ? t('board.you', { place: formatPlace(mine.rank), total }) : t('board.players', { total });
  const hours = week && Math.max(1, Math.ceil((week.endsAt - Date.now()) / HOUR));
  const ending =
    hours && (hours > 48 ? t('board.daysLeft', { days: Math.round(hours / 24) }) : t('board.hoursLeft', { hours }));
  return [standing, isCurrent ? ending : t('board.closed')].filter(Boolean).join(' · ');
}

function Pager({ page: { previous, next } }: { page: BoardPage }) {
  const turn = (label: string, page: string | null | undefined, isOpen = Boolean(page)) => (
    <button class="button" disabled={!isOpen} onClick={() => select({ page: page ?? undefined })}>
      {label}
    </button>
  );
  return previous || next ? (
    <nav class="inline" aria-label={t('board.pages')}>
      {turn(t('board.top'), undefined, Boolean(previous))}
      {turn(t('board.previous'), previous)}
      {turn(t('board.next'), next)}
    </nav>
  ) : null;
}

/** A button that turns to the last page is disabled by it, and a pad would be left with no focus. */
function useFocusKept(page: BoardPage | undefined) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const buttons = [...(list.current?.querySelectorAll<HTMLButtonElement>('nav button') ?? [])];
    if (buttons.some((button) => button.disabled && button === document.activeElement))
      buttons.findLast(({ disabled }) => !disabled)?.focus();
  }, [page]);
  return list;
}

export function Ranking({ board, query }: { board: SharedBoard; query: Selection }) {
  const lastSent = parcelsThatAre('sent').map(({ id }) => id);
  const answered = useAnswer(() => load(board.id, query), [board.id, query, membership.value?.id, lastSent]);
  const [opened, setOpened] = useState<Entry>();
  const list = useFocusKept(answered.answer?.page);
  if (!answered.answer) return <Unanswered {...answered} />;
  const { page, around } = answered.answer;
  const shown = page.board === board.id ? board : findBoard(page.board)!;
  const podium = page.entries.filter(({ rank }) => !page.previous && rank <= PODIUM);
  const listed = { page, onOpen: setOpened };
  return (
    <div class="ranking" id="ranking" ref={list} aria-busy={answered.isLoading}>
      {page.total === 0 ? (
        <Blank title={t(page.week ? 'board.emptyWeek' : 'board.empty')}>
          {page.isCurrent && (
            <a class="button" href={linkToPlay(shown)}>
              {t('board.beFirst')}
            </a>
          )}
        </Blank>
      ) : (
        <p class="label" id="standing" role="status">
          {summarise(page)}
        </p>
      )}
      <Entries {...listed} class="podium" label={t('board.podium')} entries={podium} />
      <Entries {...listed} class="entries" label={t('board.entries')} entries={page.entries.slice(podium.length)} />
      {around.length > 0 && <h2 class="label">{t('board.around')}</h2>}
      <Entries {...listed} class="entries" label={t('board.around')} entries={around} />
      <Pager page={page} />
      {opened && <EntryDialog board={shown} page={page} entry={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
