import { signal } from '@preact/signals';
import { createLeaderboard } from '@sundown/core';
import { findGame, GAMES } from '../../games/index.ts';
import { formatMeasure } from '../../games/words.ts';
import { formatDate, formatList } from '../../messages/format.ts';
import { t } from '../../messages/pages.ts';
import { describeBoard, describeEntry, titleOf } from '../../profile/describe.ts';
import { championsByNight } from '../../profile/model/champions.ts';
import { parseBoardKey } from '../../profile/model/records.ts';
import { packedReplay } from '../../profile/storage/run-keys.ts';
import type { Board, Entry } from '../../profile/model/schema.ts';
import { profile } from '../../profile/storage/store.ts';
import { Choices } from '../../ui/choices.tsx';
import { Glyph } from '../../ui/glyph.tsx';
import { Picker } from '../../ui/picker.tsx';
import { Trend } from '../../ui/trend.tsx';
import { PastChampions } from './champions.tsx';
import { OpenRun } from './open-run.tsx';
import { PageFrame } from './page-frame.tsx';
import './records.css';

function WatchCell({ id, what }: { id: string; what: string }) {
  return (
    <td class="watch">
      {packedReplay(id) && (
        <a href={`#/replay/${id}`} aria-label={t('records.open', { run: what })}>
          <Glyph name="play" />
        </a>
      )}
    </td>
  );
}

function TopTen({ boardKey, board, games }: { boardKey: string; board: Board; games: readonly Entry[] }) {
  const { speed } = parseBoardKey(boardKey);
  const ranks = createLeaderboard(board);
  const format = (value: number) => formatMeasure(board, value, speed);
  return (
    <>
      <table
        class="score-table"
        aria-label={t('records.topTenOf', { board: describeBoard(boardKey, board.trackName) })}
      >
        <tbody>
          {board.entries.map(({ id, score, name, date }) => (
            <tr key={id}>
              <td class="rank">{ranks.rankOf(score)}</td>
              <th scope="row">{format(score)}</th>
              <td class="wide">
                <bdi>{name}</bdi>
              </td>
              <td class="date">{formatDate(date)}</td>
              <WatchCell id={id} what={format(score)} />
            </tr>
          ))}
        </tbody>
      </table>
      <Trend
        label={t('records.trend')}
        values={games.flatMap(({ score }) => score ?? [])}
        wins={board.wins}
        format={format}
      />
    </>
  );
}

function History({ games }: { games: readonly Entry[] }) {
  const rows = games.toReversed().map((entry) => ({ ...entry, label: describeEntry(entry) }));
  return (
    <table class="score-table" aria-label={t('records.past')}>
      <tbody>
        {rows.map(({ id, label, unit = 'points', score, date }) => (
          <tr key={id}>
            <th scope="row">{score === undefined ? '--' : formatMeasure({ unit }, score)}</th>
            <td class="wide">{label}</td>
            <td class="date">{formatDate(date)}</td>
            <WatchCell id={id} what={formatList([label, formatDate(date)])} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The champions' tab, beside the games'. */
const NIGHT = 'night';

/** What was being looked at, for the way back from a replay. Finishing another game forgets it. */
const selection = signal<{ game?: string; board?: string; lastGame?: string }>({});

export function RecordsPage() {
  const { boards, history } = profile.value;
  const last = history.at(-1);
  const selected = selection.value.lastGame === last?.id ? selection.value : {};
  const select = (change: typeof selected) => (selection.value = { ...selected, ...change, lastGame: last?.id });
  const gameIds = [
    ...new Set([
      ...GAMES.map(({ id }) => id),
      ...history.map(({ game }) => game),
      ...Object.keys(boards).map((key) => parseBoardKey(key).game),
    ]),
  ];
  const nights = championsByNight(profile.value);
  const wasNightLast = nights.length > 0 && nights[0][0].date >= (last?.date ?? 0);
  const game = selected.game ?? (wasNightLast ? NIGHT : findGame(last?.game ?? '')?.id) ?? gameIds[0];
  const games = history.filter((entry) => entry.game === game);
  const nameOf = (key: string) => describeBoard(key, boards[key].trackName);
  const keys = Object.keys(boards)
    .filter((key) => parseBoardKey(key).game === game)
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const key = [selected.board, games.at(-1)?.board, keys[0]].find((candidate) => candidate && keys.includes(candidate));

  return (
    <PageFrame screen="records" title={t('records.title')}>
      <Choices
        label={t('records.game')}
        choices={[
          ...gameIds.map((value) => ({ value, label: titleOf(value) })),
          { value: NIGHT, label: t('champions.tab') },
        ]}
        value={game}
        onChange={(value) => select({ game: value })}
      />
      {game === NIGHT ? (
        <PastChampions nights={nights} />
      ) : games.length === 0 && !key ? (
        <p class="no-games">
          {t('records.none', { game: titleOf(game) })}
          <a class="button primary" href={`#/${game}`}>
            {t('records.play')}
          </a>
        </p>
      ) : (
        <div class="columns">
          {key && (
            <section>
              <h2>{t('records.topTen')}</h2>
              <Picker
                label={t('records.board')}
                previousLabel={t('records.previousBoard')}
                nextLabel={t('records.nextBoard')}
                choices={keys.map((value) => ({ value, label: nameOf(value) }))}
                value={key}
                onChange={(board) => select({ board })}
              />
              <TopTen board={boards[key]} boardKey={key} games={games.filter(({ board }) => board === key)} />
            </section>
          )}
          <section>
            <h2>{t('records.past')}</h2>
            <div class="scrolls past" tabIndex={0} role="group" aria-label={t('records.past')}>
              <History games={games} />
            </div>
          </section>
        </div>
      )}
      <OpenRun />
    </PageFrame>
  );
}
