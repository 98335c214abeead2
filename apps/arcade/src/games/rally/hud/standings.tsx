import { stampOf } from '../../../input/stamp.ts';
import { trackName } from '../messages/menu.ts';
import { t } from '../messages/play.ts';
import { cupStandings } from '../rules/results/cup.ts';
import { rowOf } from '../rules/results/result.ts';
import { ActionType } from '../rules/world/controls.ts';
import { type Entrant, seatOf } from '../rules/world/entrants.ts';
import { LAPS } from '../rules/world/lengths.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import { liveryOf } from '../view/karts/liveries.ts';
import type { Dashboard, Standing } from './dashboard.ts';
import { minutesAndSeconds, timeOrNone } from './words.ts';

/** One button speaks for everyone at this screen. */
const sendForAll = (play: RallyPlay, type: number) => (event: Event) => {
  for (const player of play.shown) play.send({ player, type, value: 1 }, stampOf(event));
};

const takeFocus = (button: HTMLElement | null) => button?.focus();

export function Driver({ seat, play }: { seat: number; play: RallyPlay }) {
  return (
    <span class="driver" style={{ '--paint': liveryOf(play, seat).paint }}>
      {play.nameOf(seat)}
    </span>
  );
}

export const rowClass = ({ shown }: RallyPlay, seat: number) => (shown.includes(seat) ? 'yours' : undefined);

/** A lap of 0 is before the start. */
export function StandingRow({
  play,
  seat,
  place,
  lap = 0,
  time,
}: { play: RallyPlay; seat: number } & Partial<Standing>) {
  return (
    <li class={rowClass(play, seat)}>
      <b>{place}</b>
      <Driver seat={seat} play={play} />
      {time !== undefined && <b>{timeOrNone(time)}</b>}
      {time === undefined && lap > 0 && <small>{t('standings.onLap', { lap, laps: LAPS })}</small>}
    </li>
  );
}

/** While the rivals drive to the line. No time is shown until it is real. */
export function LiveStandings({ play, dashboard }: { play: RallyPlay; dashboard: Dashboard }) {
  const { standings, hurrying } = dashboard;
  return (
    <section class="panel standings live" aria-label={t('standings')}>
      <h2>{t('standings')}</h2>
      <ol>
        {standings.value.map((standing) => (
          <StandingRow key={standing.seat} play={play} {...standing} />
        ))}
      </ol>
      <div class="buttons">
        {!play.isLive && (
          <button
            class="button"
            ref={play.watching ? takeFocus : undefined}
            data-confirm
            aria-pressed={hurrying.value}
            onClick={() => (hurrying.value = !hurrying.value)}
          >
            {t('standings.fastForward')} <span aria-hidden="true">»</span>
          </button>
        )}
        {!play.watching && (
          <button class="button primary" ref={takeFocus} data-confirm onClick={sendForAll(play, ActionType.skip)}>
            {t(dashboard.hasAsked.value ? 'standings.waiting' : 'standings.skip')}
          </button>
        )}
      </div>
    </section>
  );
}

export function CupStandings({ play, dashboard }: { play: RallyPlay; dashboard: Dashboard }) {
  const {
    race,
    state: { races },
    tracks,
  } = play.simulation;
  const cup = cupStandings(race.entrants, races);
  const timeOf = (entrant: Entrant) => races.map(({ rows }) => rowOf(rows, entrant).time).at(-1) ?? null;
  return (
    <section class="panel standings" aria-label={t('cup.standings')}>
      <h2>{t('cup.standings')}</h2>
      <span class="label">{t('cup.after', { race: races.length, count: tracks.length })}</span>
      <ol>
        {cup.map((row) => (
          <li key={row.character} class={rowClass(play, seatOf(play.seats, row))}>
            <b>{row.place}</b>
            <Driver seat={seatOf(play.seats, row)} play={play} />
            <small>{timeOrNone(timeOf(row))}</small>
            <small class="gained">+{row.gained}</small>
            <b class="points">{row.points}</b>
          </li>
        ))}
      </ol>
      {!play.watching && (
        <button class="button primary" ref={takeFocus} data-confirm onClick={sendForAll(play, ActionType.goOn)}>
          {dashboard.hasAsked.value
            ? t('standings.waiting')
            : t('cup.next', { track: trackName({ key: tracks[races.length] }) })}
        </button>
      )}
      {(play.isLive || !play.watching) && dashboard.waitLeft.value < Infinity && (
        <small role="timer">
          {t(play.isLive ? 'cup.startsIn.live' : 'cup.startsIn', { time: minutesAndSeconds(dashboard.waitLeft.value) })}
        </small>
      )}
    </section>
  );
}
