import './results.css';
import type { Text } from '../../messages/catalogue.ts';
import { formatPlace } from '../../messages/format.ts';
import { lettersOf } from '../../ui/letters.ts';
import { SeatBadge } from '../../ui/seat-badge.tsx';
import { winnersOf, type PartyResult, type PartyRow } from '../common/party/party.ts';
import type { Play } from '../presentation.ts';
import { t } from './words.ts';

type Audience = Pick<Play, 'nameOf' | 'you' | 'speed'>;

/** A presentation's `headline`. A game has better words of its own for a seat that played alone. */
export function partyHeadline(result: PartyResult, play: Audience): string {
  const [winner, ...others] = winnersOf(result);
  if (result.rows.length === 1) return t('headline.alone');
  if (others.length > 0) return t('headline.shared');
  return winner === play.you ? t('headline.you') : t('headline.other', { name: play.nameOf(winner) });
}

/** Three fit a phone. */
export interface Column<Figures> {
  label: Text;
  cell(row: PartyRow<Figures>, play: Audience): string;
}

/** A presentation's `Results`: a table with a row a seat, the winner first. */
export function partyResults<Figures>(columns: readonly Column<Figures>[]) {
  return function Results({ result: { rows }, play }: { result: PartyResult<Figures>; play: Audience }) {
    const byPlace = [...rows.entries()].sort(([, one], [, other]) => one.place - other.place);
    return (
      <table class="party-results">
        <thead>
          <tr>
            {[t('results.place'), t('results.name'), ...columns.map(({ label }) => label())].map((label) => (
              <th key={label} scope="col" style={lettersOf(label)}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byPlace.map(([seat, row]) => (
            <tr key={seat} class={row.place === 1 ? 'won' : ''}>
              <td>{formatPlace(row.place)}</td>
              <th scope="row">
                <SeatBadge seat={seat} /> {play.nameOf(seat)}
              </th>
              {columns.map((column, index) => (
                <td key={index}>{column.cell(row, play)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  };
}
