import { t } from '../../messages/lobby.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { lastLeftRoom } from '../room/recent-rooms.ts';

/** Leads to the rooms, or back to the one that was just left. */
export function RoomLink() {
  const code = lastLeftRoom()?.code;
  return (
    <a class="marquee room-link" href={code ? `#/room/${code}` : '#/room'}>
      <Glyph name="globe" />
      <h2>{t(code ? 'room.return' : 'room.title')}</h2>
    </a>
  );
}
