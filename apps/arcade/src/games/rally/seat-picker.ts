import { MOST_SEATS } from '../contract.ts';
import { peopleIn } from '../game.ts';
import type { SeatPickerSpec } from '../seat-picker-spec.ts';
import { playersOf, type RallyOptions } from './rules/world/options.ts';

/** The picker shows only people, since rivals fill the grid by themselves. */
export const SEAT_PICKER: SeatPickerSpec<RallyOptions> = {
  rows: ['players'],
  choiceRows: ['kart', 'kart2'],
  limits(options) {
    const isOpen = options.mode === 'race' || options.mode === 'cup';
    const people = isOpen ? { fewest: 1, most: MOST_SEATS } : { fewest: playersOf(options), most: playersOf(options) };
    return { seats: MOST_SEATS, people, computers: { fewest: 0, most: 0 } };
  },
  optionsFor: (seats) => ({ players: `${peopleIn(seats).length}` }),
};
