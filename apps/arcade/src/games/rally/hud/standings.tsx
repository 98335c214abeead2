import { pressable } from '../../../input/pressable.ts';
import { Act } from '../rules/controls.ts';
import type { Entrant } from '../rules/roster.ts';
import { LAPS } from '../rules/tuning.ts';
import { CUP_TRACKS } from '../tracks/index.ts';
import { liveryOf } from '../view/liveries.ts';
import type { RallyPlay } from '../view/moment.ts';
import type { Dashboard } from './dashboard.ts';
import { minutesAndSeconds, nameOf, timeOrNone } from './words.ts';

const GO_ON = { id: 'rally/go-on', player: 0, type: Act.goOn, label: () => 'Next race', keys: [] };
const SKIP = { id: 'rally/skip', player: 0, type: Act.skip, label: () => 'Skip the wait', keys: [] };

const takeFocus = (button: HTMLElement | null) => button?.focus();

export function Driver({ entrant, play }: { entrant: Entrant; play: RallyPlay }) {
  return (
    <span class="driver" style={{ '--paint': liveryOf(entrant).paint }}>
      {nameOf(entrant, play)}
    </span>
  );
}

export const rowClass = ({ player }: Entrant) => (player === null ? undefined : 'yours');

/** While the rivals drive to the line. No time is shown until it is real. */
export function LiveStandings({ play, dashboard }: { play: RallyPlay; dashboard: Dashboard }) {
  const { standings, hurrying } = dashboard;
  return (
    <section class="panel standings" aria-label="Standings">
      <h2>Standings</h2>
      <ol>
        {standings.value.map(({ entrant, place, lap, time }) => (
          <li key={entrant.character} class={rowClass(entrant)}>
            <b>{place}</b>
            <Driver entrant={entrant} play={play} />
            {time === undefined ? <small>{`On lap ${lap}/${LAPS}`}</small> : <b>{timeOrNone(time)}</b>}
          </li>
        ))}
      </ol>
      <div class="buttons">
        <button
          class="button"
          ref={play.watching ? takeFocus : undefined}
          data-confirm
          aria-pressed={hurrying.value}
          onClick={() => (hurrying.value = !hurrying.value)}
        >
          Fast-forward <span aria-hidden="true">»</span>
        </button>
        {!play.watching && (
          <button class="button primary" ref={takeFocus} data-confirm {...pressable(SKIP)}>
            {SKIP.label()}
          </button>
        )}
      </div>
    </section>
  );
}

export function CupStandings({ play, dashboard }: { play: RallyPlay; dashboard: Dashboard }) {
  const { cup = [], races } = play.simulation;
  const timeOf = ({ character }: Entrant) =>
    races.at(-1)?.rows.find((row) => row.character === character)?.time ?? null;
  return (
    <section class="panel standings" aria-label="Cup standings">
      <h2>Cup standings</h2>
      <span class="label">{`After race ${races.length} of ${CUP_TRACKS.length}`}</span>
      <ol>
        {cup.map((row) => (
          <li key={row.character} class={rowClass(row)}>
            <b>{row.place}</b>
            <Driver entrant={row} play={play} />
            <small>{timeOrNone(timeOf(row))}</small>
            <small class="gained">+{row.gained}</small>
            <b class="points">{row.points}</b>
          </li>
        ))}
      </ol>
      {!play.watching && (
        <>
          <button class="button primary" ref={takeFocus} data-confirm {...pressable(GO_ON)}>
            Next: {CUP_TRACKS[races.length]?.name}
          </button>
          <small role="timer">{`Starts by itself in ${minutesAndSeconds(dashboard.nextRaceIn.value)}. Pause for a break.`}</small>
        </>
      )}
    </section>
  );
}
