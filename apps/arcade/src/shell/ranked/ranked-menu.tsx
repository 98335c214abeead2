import { t as screens } from '../../messages/game-screens.ts';
import type { RoomClient } from '../../online/room-client.ts';
import { LiveMenu } from '../room/match/live-menu.tsx';
import { goToLobby } from '../routing/navigation.ts';
import type { RankedSession } from './session.ts';
import { t } from './words.ts';

interface RankedMenuProps {
  session: RankedSession;
  room: RoomClient;
  onClose(this: void): void;
}

/** While the link is down the server can't be told to stop, so the game can only be left running. */
export function RankedMenu({ session, room, onClose }: RankedMenuProps) {
  const isCutOff = room.isReturning.value;
  const ways = isCutOff
    ? [{ label: t('menu.leave'), go: goToLobby }]
    : [
        { label: screens('pause.restart'), go: session.restart },
        { label: t('menu.giveUp'), go: session.giveUp },
      ];
  return (
    <LiveMenu title={t('menu')} note={t(isCutOff ? 'reconnecting' : 'menu.runsOn')} onClose={onClose}>
      {ways.map(({ label, go }) => (
        <button key={label} class="button" onClick={go}>
          {label}
        </button>
      ))}
    </LiveMenu>
  );
}
