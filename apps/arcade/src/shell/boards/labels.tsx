// How players and boards are named and pictured.
import './boards.css';
import { PALETTE } from '@sundown/assets/look/palette.ts';
import { CHARACTERS } from '../../games/contract.ts';
import { customTrackOf } from '../../games/game.ts';
import { boardKey } from '../../profile/model/records.ts';
import { profile } from '../../profile/storage/store.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import { printable } from '../../messages/printable.ts';
import { Portrait } from '../seats/portrait.tsx';

const TINTS = [PALETTE.teal, PALETTE.orange, PALETTE.violet, PALETTE.cactus, PALETTE.blue, PALETTE.red];

/** A player's or a group's. */
export const Name = ({ name }: { name: string }) => (
  <bdi class="stranger" translate={false}>
    {printable(name)}
  </bdi>
);

/** One of the cast on a colour, dealt by the player's id, so that two players of one name can mostly be told apart. */
export function Avatar({ player }: { player: string }) {
  const number = Number.parseInt(player.slice(-9), 10) >>> 0;
  return (
    <span class="avatar" style={{ '--tint': TINTS[number % TINTS.length] }}>
      <Portrait character={CHARACTERS[number % CHARACTERS.length]} />
    </span>
  );
}

/** Within its game. A player's track is named by its code, or else by this device's records. */
export function nameOfBoard({ game, measure, options }: SharedBoard) {
  const trackName =
    customTrackOf(game, options)?.name || profile.peek().boards[boardKey(game, measure, 100)]?.trackName;
  return game.describeMeasure(measure.key, trackName) ?? game.title();
}
