import { t } from '../../messages/lobby.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { latestStay } from '../room/stays.ts';

/** Leads to the rooms, or back to the one that was just left. */
export function RoomLink() {
  const code = latestStay()?.code;
  return (
    <a class="marquee room-link" href={code ? `#/room/${code}` : '#/room'}>
      <Glyph name="globe" />
      <h2>{t(code ? 'room.return' : 'room.title')}</h2>
    </a>
  );
}
