import { countsDouble, winnerIdsOf, type Night } from '../../night/night.ts';
import { seatStyle } from '../../ui/seat-badge.tsx';
import { Portrait } from '../seats/portrait.tsx';
import { t } from './words.ts';

/** A mark for each game of the night, with the face of whoever won it. The words beside it say how far the night has got. */
export function Progress({ night }: { night: Night }) {
  const { players, absent, played, length } = night;
  return (
    <div class="night-progress" aria-hidden="true">
      {Array.from({ length }, (_, index) => {
        const id = played[index] && winnerIdsOf(played[index])[0];
        const winner = [...players, ...absent].find((player) => player.id === id);
        const seat = players.findIndex((player) => player === winner);
        return (
          <span
            key={index}
            class={`night-face ${index === played.length ? 'is-next' : ''}`}
            style={seat >= 0 ? seatStyle(seat) : undefined}
          >
            {winner ? <Portrait character={winner.seat.character} /> : countsDouble(night, index) && t('double.mark')}
          </span>
        );
      })}
    </div>
  );
}
