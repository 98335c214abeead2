import { t } from '../messages/play.ts';
import { seatOf } from '../rules/world/entrants.ts';
import type { RallyPlay } from '../view/common/race-frame.ts';
import type { Dashboard } from './dashboard.ts';
import { Minimap } from './minimap.tsx';
import { StandingRow } from './standings.tsx';

interface BoardProps {
  play: RallyPlay;
  dashboard: Dashboard;
}

const Live = ({ play, dashboard }: BoardProps) =>
  dashboard.standings.value.map((standing) => <StandingRow key={standing.seat} play={play} {...standing} />);

/** Every heat of this race: the times to beat, who races now, and who is next. */
function Heats({ play, dashboard }: BoardProps) {
  const { draws, state } = play.simulation;
  const over = dashboard.heatsOver.value;
  const current = dashboard.phase.value === 'changeover' ? undefined : over;
  return draws[dashboard.racesOver.value].map((seats, heat) => {
    const status = heat < over ? 'done' : heat === current ? 'now' : 'next';
    return (
      <div key={heat} class={`heat ${status}`}>
        <h2>{t(`board.heat.${status}`, { heat: heat + 1 })}</h2>
        <ol>
          {status === 'done' &&
            state.heats[heat].rows.map(({ place, time, ...row }) => (
              <StandingRow key={row.character} play={play} seat={seatOf(play.seats, row)} place={place} time={time} />
            ))}
          {status === 'now' && <Live play={play} dashboard={dashboard} />}
          {status === 'next' && seats.map((seat) => <StandingRow key={seat} play={play} seat={seat} />)}
        </ol>
      </div>
    );
  });
}

/** Fills the part of a split screen that has no kart. Once a race is over, its table takes over from the lists. */
export function RaceBoard({ play, dashboard }: BoardProps) {
  const isOn = !['standings', 'over'].includes(dashboard.phase.value);
  return (
    <section class="race-board" aria-label={t('board')}>
      <Minimap minimap={dashboard.minimap} play={play} />
      {isOn && (
        <div class="lists">
          {dashboard.hasHeats ? (
            <Heats play={play} dashboard={dashboard} />
          ) : (
            <ol>
              <Live play={play} dashboard={dashboard} />
            </ol>
          )}
        </div>
      )}
    </section>
  );
}
