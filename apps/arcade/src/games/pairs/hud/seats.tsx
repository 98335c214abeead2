import { seatNames, turnOf } from '../words.ts';
import { useTable, type HudProps } from './display.ts';
import './seats.css';

/** A seat's number in its colour. It marks the seat and the cards that it has won. */
export function SeatBadge({ seat }: { seat: number }) {
  return <span class="seat-badge" data-seat={seat + 1} aria-hidden="true" />;
}

export function Seats(props: HudProps) {
  const { seats, Seat, turn } = useTable(props);
  return (
    <ol class="seats" aria-label="Pairs won">
      {seatNames(props.play.options).map((name, seat) => (
        <li key={seat} aria-current={seat === turn}>
          <SeatBadge seat={seat} />
          <span class="name">{name}</span>
          <b id={seat === 0 ? 'score' : undefined}>{Seat.pairs[seats[seat]]}</b>
        </li>
      ))}
    </ol>
  );
}

export function TurnBanner(props: HudProps) {
  const { turn, result } = useTable(props);
  if (result) return null;
  return (
    <div class="corner bottom right">
      <p class="turn" key={turn}>
        <SeatBadge seat={turn} />
        <span id="turn">{turnOf(seatNames(props.play.options)[turn])}</span>
      </p>
    </div>
  );
}
