import { MOST_SEATS } from '../contract.ts';
import type { SeatPickerSpec } from '../seat-picker-spec.ts';
import { COMPUTERS, SEAT_KEYS, seatsFor, type PairsOptions } from './rules/options.ts';

export const SEAT_PICKER: SeatPickerSpec<PairsOptions> = {
  rows: SEAT_KEYS,
  limits(options) {
    if (options.mode !== 'versus') return undefined;
    // Anyone may leave but the last at the table.
    const range = { fewest: seatsFor(options).length === 1 ? 1 : 0, most: MOST_SEATS };
    return { seats: MOST_SEATS, people: range, computers: range };
  },
  optionsFor: (seats) =>
    Object.fromEntries(
      SEAT_KEYS.map((key, index) => {
        const seat = seats.at(index);
        return [key, seat?.computer ? COMPUTERS[seat.computer] : seat ? 'person' : 'empty'];
      }),
    ),
};
