import './table.css';
import type { ComponentChildren } from 'preact';
import { formatNumber, formatPlace } from '../../messages/format.ts';
import type { Standing } from '../../night/standings.ts';
import { seatStyle } from '../../ui/seat-badge.tsx';
import { Face } from './face.tsx';
import { nameOfPlayer } from './line-up.ts';
import { t } from './words.ts';

interface TableProps {
  /** In seat order. */
  standings: readonly Standing[];
  /** The standings that the rows slide from. */
  from?: readonly Standing[];
  /** What goes under a seat's name. */
  detail?(this: void, seat: number): ComponentChildren;
  gained?(this: void, seat: number): ComponentChildren;
}

const ranked = (standings: readonly Standing[]) => standings.toSorted((one, other) => one.place - other.place);

/** A row a player, the leader first. */
export function StandingsTable({ standings, from = standings, detail, gained }: TableProps) {
  const rowsBefore = ranked(from).map(({ seat }) => seat);
  return (
    <table class="night-table">
      <thead class="unseen">
        <tr>
          <th scope="col">{t('column.place')}</th>
          <th scope="col">{t('column.name')}</th>
          {gained && <th scope="col">{t('column.gained')}</th>}
          <th scope="col">{t('column.points')}</th>
        </tr>
      </thead>
      <tbody>
        {ranked(standings).map(({ player, seat, place, points }, row) => {
          const moved = rowsBefore.indexOf(seat) - row;
          return (
            <tr
              key={player.id}
              class={`${place === 1 && points > 0 ? 'leads' : ''} ${moved ? 'moved' : ''}`}
              style={`${seatStyle(seat)} --moved: ${moved}`}
            >
              <td>{formatPlace(place)}</td>
              <th scope="row">
                <div>
                  <Face player={player} />
                  <span>
                    <bdi>{nameOfPlayer(player)}</bdi>
                    {detail?.(seat)}
                  </span>
                </div>
              </th>
              {gained && <td class="gained">{gained(seat)}</td>}
              <td class="points">
                <b key={points}>{formatNumber(points)}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
