import { seatNames, turnOf } from '../words.ts';
import { useTable, type HudProps } from './display.ts';
import './seats.css';

/** A seat's number in its colour. It marks the seat and the cards that it has won. */
export function SeatBadge({ seat }: { seat: number }) {
  return <span class="seat-badge" data-seat={seat + 1} aria-hidden="true" />;
}

export function Seats(props: HudProps) {
  const { seats, Seat, turn, result } = useTable(props);
  return (
    <ol class="seats" aria-label="Pairs won">
      {seatNames(props.play.options, props.play.watching).map((name, seat) => (
        <li key={seat} aria-current={seat === turn && !result}>
          <SeatBadge seat={seat} />
          <span class="name">{name}</span>
          <b id={seat === 0 ? 'score' : undefined}>{Seat.pairs[seats[seat]]}</b>
        </li>
      ))}
    </ol>
  );
}

export function TurnBanner(props: HudProps) {
  const { turn, turnSince, now, result } = useTable(props);
  if (result) return null;
  const name = seatNames(props.play.options, props.play.watching)[turn];
  const isWaiting = now < turnSince;
  return (
    <div class="corner bottom right">
      <p class={isWaiting ? 'turn waiting' : 'turn'} key={`${turn} ${isWaiting}`}>
        <SeatBadge seat={turn} />
        <span id="turn">{isWaiting ? `${name} is next` : turnOf(name)}</span>
      </p>
    </div>
  );
}
