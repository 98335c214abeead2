import type { NightPlayer } from '../../night/night.ts';
import { Portrait } from '../seats/portrait.tsx';

/** A player's character in a circle, on the colour of the seat that it stands in. */
export const Face = ({ player }: { player: NightPlayer }) => (
  <span class="night-face">
    <Portrait character={player.seat.character} />
  </span>
);
