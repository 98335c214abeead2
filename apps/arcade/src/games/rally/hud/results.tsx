import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { times } from '../../../art/mesh/patterns.ts';
import { METALS } from '../../../art/scenery/trophy.ts';
import { formatPlace, formatRaceTime } from '../../../messages/format.ts';
import { medalsOf } from '../custom/medals.ts';
import { t as menu, trackName } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import { pointsFor } from '../rules/results/cup.ts';
import {
  type CupRow,
  type Finisher,
  MEDALS,
  type RaceResult,
  type RallyResult,
  rowOf,
} from '../rules/results/result.ts';
import { seatOf } from '../rules/world/entrants.ts';
import { LAPS } from '../rules/world/lengths.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { GhostResults } from './ghost-results.tsx';
import { Driver, rowClass } from './standings.tsx';
import { timeOrNone } from './words.ts';

interface TableProps<Row> {
  rows: readonly Row[];
  play: RallyPlay;
  /** The headings and cells that follow the time. */
  more: readonly string[];
  cells(this: void, row: Row): ComponentChildren;
}

function Table<Row extends Finisher | CupRow>({ rows, play, more, cells }: TableProps<Row>) {
  const table = useRef<HTMLTableElement>(null);
  // A low screen has no room for every row.
  useLayoutEffect(
    () => [...table.current!.querySelectorAll('.yours')].at(-1)?.scrollIntoView({ block: 'nearest' }),
    [],
  );
  return (
    <table class="finishers" ref={table} style={{ '--fastest': JSON.stringify(t('table.fastestPrefix')) }}>
      <thead>
        <tr>
          <th aria-label={t('place')}>#</th>
          {[t('table.name'), t('table.kart'), t('time'), ...more].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.character} class={rowClass(play, seatOf(play.seats, row))}>
            <td>{rows.length === 1 && row.time === null ? '–' : row.place}</td>
            <td>
              <Driver seat={seatOf(play.seats, row)} play={play} />
            </td>
            <td>{menu(`kart.${row.vehicle}.name`)}</td>
            <td>{timeOrNone(row.time)}</td>
            {cells(row)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function RaceTable({ race: { rows }, play }: { race: RaceResult; play: RallyPlay }) {
  const fastest = Math.min(...rows.flatMap(({ laps }) => laps));
  const cells = ({ laps }: Finisher) =>
    times(LAPS, (lap) => {
      const time = laps.at(lap);
      if (time === undefined) return <td key={lap}>–</td>;
      const mark = time === fastest ? 'fastest' : time === Math.min(...laps) ? 'best' : undefined;
      return (
        <td key={lap} class={mark} title={mark && t(`lapMark.${mark}`)}>
          {formatRaceTime(time)}
        </td>
      );
    });
  return (
    <>
      <Table
        rows={rows}
        play={play}
        more={times(LAPS, (lap) => t('lap.numbered', { number: lap + 1 }))}
        cells={cells}
      />
      {rows.length > 1 && fastest < Infinity && (
        <p class="legend">
          <span class="fastest">{t('lapMark.fastest')}</span> <span class="best">{t('table.driversBest')}</span>
        </p>
      )}
    </>
  );
}

function CupResults({ cup, races, play }: { cup: CupRow[]; races: RaceResult[]; play: RallyPlay }) {
  // One person is shown their own races, and anyone else each race's winner.
  const alone = play.shown.length === 1 ? play.seats[play.shown[0]] : undefined;
  const cells = ({ gained, points }: CupRow) => (
    <>
      <td class="gained">+{gained}</td>
      <td class="points">{points}</td>
    </>
  );
  return (
    <>
      <Table
        rows={cup}
        play={play}
        more={[t('table.race', { number: races.length }), t('table.points')]}
        cells={cells}
      />
      <ul class="rounds">
        {races.map((race) => {
          const finish = alone ? rowOf(race.rows, alone) : race.rows[0];
          const { place, time, laps } = finish;
          return (
            <li key={race.track}>
              <span>{trackName({ key: race.track }) || race.track}</span>
              <b>
                {alone ? formatPlace(place) : time !== null && <Driver seat={seatOf(play.seats, finish)} play={play} />}
              </b>
              <b class="gained">+{pointsFor(finish)}</b>
              <b>{timeOrNone(time)}</b>
              <small>{laps.length > 0 && t('table.bestLapTime', { time: formatRaceTime(Math.min(...laps)) })}</small>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Medals({ race: { rows }, play }: { race: RaceResult; play: RallyPlay }) {
  const goals = medalsOf(play.simulation.race.track.plan);
  if (!goals) return null;
  const won = MEDALS.filter((medal) => (rows[0].time ?? Infinity) <= goals[medal]);
  return (
    <ul class="medals">
      {MEDALS.map((medal) => (
        <li key={medal} class={won.includes(medal) ? 'won' : undefined} style={{ '--metal': METALS[medal] }}>
          <i role="img" aria-label={t(won.includes(medal) ? 'medal.won' : 'medal.notWon')}>
            {won.includes(medal) ? '★' : ''}
          </i>
          <span class="label">{t(`medal.${medal}`)}</span>
          <b>{formatRaceTime(goals[medal])}</b>
        </li>
      ))}
    </ul>
  );
}

export function Results({ result: { races, cup, trial }, play }: { result: RallyResult; play: RallyPlay }) {
  if (cup) return <CupResults cup={cup} races={races} play={play} />;
  return (
    <>
      <RaceTable race={races[0]} play={play} />
      {play.options.mode === 'trial' && <Medals race={races[0]} play={play} />}
      {trial && <GhostResults splits={trial.splits} play={play} />}
    </>
  );
}
