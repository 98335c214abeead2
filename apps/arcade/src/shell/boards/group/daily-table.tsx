import { useState } from 'preact/hooks';
import { formatMeasure } from '../../../games/words.ts';
import { formatDay, formatNumber } from '../../../messages/format.ts';
import type { DailyTable } from '../../../protocol/boards/answers.ts';
import { BOARD_LIMITS } from '../../../protocol/boards/requests.ts';
import { DAY, utcDate, weekOf } from '../../../protocol/boards/weeks.ts';
import { DAILY_GAMES, dailyRound } from '../../../runs/daily-rounds.ts';
import { Picker } from '../../../ui/picker.tsx';
import { today } from '../../browser/today.ts';
import { ask } from '../ask.ts';
import { Unanswered } from '../blank.tsx';
import { Avatar, Name } from '../labels.tsx';
import { membership } from '../membership.ts';
import { parcelsThatAre } from '../outbox/outbox.ts';
import { useAnswer } from '../use-answer.ts';
import { t } from '../words.ts';

const NONE = '–';

type Row = DailyTable['rows'][number];

const classOf = ({ player }: Row) => (player === membership.value?.id ? 'is-own' : undefined);

function Week({ table: { dates, rows }, date }: { table: DailyTable; date: string }) {
  const pointsOn = ({ tries }: Row, day: string) =>
    tries.reduce((sum, { date: tried, points }) => (tried === day ? sum + points : sum), 0);
  const marked = (day: string) => (day === date ? 'day is-chosen' : 'day');
  return (
    <table class="group-table" id="daily-week" aria-label={t('daily.week', { date: formatDay(dates[0]) })}>
      <thead>
        <tr>
          <th scope="col">{t('daily.player')}</th>
          {dates.map((day, index) => (
            <th key={day} scope="col" class={marked(day)}>
              {t('daily.weekday', { index })}
            </th>
          ))}
          <th scope="col" class="total">
            {t('daily.points')}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} class={classOf(row)}>
            <th scope="row">
              <div>
                <span class="aside">{formatNumber(row.rank)}</span>
                <Avatar player={row.player} />
                <Name name={row.name} />
              </div>
            </th>
            {dates.map((day) => (
              <td key={day} class={marked(day)}>
                {pointsOn(row, day) ? formatNumber(pointsOn(row, day)) : NONE}
              </td>
            ))}
            <td class="total">{formatNumber(row.points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Day({ table, date }: { table: DailyTable; date: string }) {
  const rows = table.rows.filter(({ tries }) => tries.some((tried) => tried.date === date));
  if (rows.length === 0) return <p class="aside">{t('daily.nobody')}</p>;
  return (
    <table class="group-table" id="daily-day" aria-label={formatDay(date)}>
      <thead>
        <tr>
          <th scope="col">{t('daily.player')}</th>
          {DAILY_GAMES.map(({ id, title }) => (
            <th key={id} scope="col" class="round">
              {title()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} class={classOf(row)}>
            <th scope="row">
              <div>
                <Name name={row.name} />
              </div>
            </th>
            {DAILY_GAMES.map((game) => {
              const tried = row.tries.find((other) => other.date === date && other.game === game.id);
              const score = tried && formatMeasure(game.board(dailyRound(game, date).options)!, tried.score);
              return <td key={game.id}>{tried?.place === 1 ? <b>{score}</b> : (score ?? NONE)}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A group's week of daily challenges, and one day's scores. */
export function DailyTables({ code }: { code: string }) {
  const dates = Array.from({ length: BOARD_LIMITS.lateDays }, (_, back) =>
    utcDate(Date.parse(today.value) - back * DAY),
  );
  const [chosen, setChosen] = useState<string>();
  const date = dates.find((day) => day === chosen) ?? today.value;
  const { monday } = weekOf(Date.parse(date));
  const sent = parcelsThatAre('sent').map(({ id }) => id);
  const answered = useAnswer(() => ask('getDailyTable', { code, query: { date } }), [monday, sent]);
  const table = answered.answer;
  if (!table) return <Unanswered {...answered} />;
  return (
    <div class="columns" aria-busy={answered.isLoading}>
      <section>
        <h2>{t('daily.week', { date: formatDay(table.dates[0]) })}</h2>
        <Week {...{ table, date }} />
        <p class="aside">{t('daily.scoring')}</p>
      </section>
      <section>
        <h2>{t('daily.day')}</h2>
        <Picker
          label={t('daily.day')}
          previousLabel={t('daily.earlier')}
          nextLabel={t('daily.later')}
          choices={dates.toReversed().map((value) => ({ value, label: formatDay(value) }))}
          value={date}
          onChange={setChosen}
        />
        {table.dates.includes(date) && <Day {...{ table, date }} />}
        <div class="inline">
          <a class="button" href="#/daily">
            {t('daily.play')}
          </a>
        </div>
        <p class="aside">{t('daily.proves')}</p>
      </section>
    </div>
  );
}
