import './seat-badge.css';
import { PALETTE } from '@sundown/assets/look/palette.ts';

/** By seat. Ink can be read on each. */
export const SEAT_COLOURS = [PALETTE.gold, '#7cc4ff', '#ff9d8a', '#7df0c0', '#d9bdf2', PALETTE.cream] as const;

/** The CSS variable that holds a seat's colour. */
export const seatStyle = (seat: number) => `--seat: ${SEAT_COLOURS[seat]};`;

/** A seat's number, in its own colour and shape. */
export function SeatBadge({ seat }: { seat: number }) {
  return <span class="seat-badge" data-seat={seat + 1} style={seatStyle(seat)} aria-hidden="true" />;
}

/** The outline of a robot's head, 16 units square, which marks a seat that a computer plays. */
export const ROBOT = 'M7 0h2v3h6v12H1V3h6zM4 6v3h3V6zm5 0v3h3V6zm-4 5v1.5h6V11z';
