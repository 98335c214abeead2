import { peopleIn } from '../../game.ts';
import { usualSeats } from '../rules/world/entrants.ts';
import { optionsFor } from './drive.ts';

/** What the shell tells a view of these options. `more` may give other `seats`, or those `shown`. */
export function viewSetup(chosen, more = {}) {
  const options = optionsFor(chosen);
  const { seats = usualSeats(options), shown = peopleIn(seats) } = more;
  const nameOf = (seat) => (seats[seat].computer ? seats[seat].character : `Player ${seat + 1}`);
  return { options, seats, shown, own: shown[0], outfit: { hat: 'stetson', paint: '#e03030' }, nameOf, ...more };
}
