import { t as screens } from '../../messages/game-screens.ts';
import type { RoomClient } from '../../online/room-client.ts';
import { useFocus } from '../browser/hooks.ts';
import { goToLobby } from '../routing/navigation.ts';
import { Volumes } from '../widgets/setting-fields.tsx';
import type { RankedSession } from './session.ts';
import { t } from './words.ts';

interface RankedMenuProps {
  session: RankedSession;
  room: RoomClient;
  onClose(this: void): void;
}

/** In place of a pause. While the link is down the server can't be told to stop, so the game can only be left running. */
export function RankedMenu({ session, room, onClose }: RankedMenuProps) {
  const isCutOff = room.isReturning.value;
  const ways = isCutOff
    ? [{ label: t('menu.leave'), go: goToLobby }]
    : [
        { label: screens('pause.restart'), go: session.restart },
        { label: t('menu.giveUp'), go: session.giveUp },
      ];
  return (
    <div class="overlay match-menu">
      <section class="panel menu pause-menu" role="dialog" aria-labelledby="menu-title" aria-describedby="why">
        <h1 id="menu-title">{t('menu')}</h1>
        <p class="aside" id="why">
          {t(isCutOff ? 'reconnecting' : 'menu.runsOn')}
        </p>
        <button class="button primary" ref={useFocus<HTMLButtonElement>()} onClick={onClose}>
          {screens('pause.resume')}
        </button>
        {ways.map(({ label, go }) => (
          <button key={label} class="button" onClick={go}>
            {label}
          </button>
        ))}
        <Volumes />
      </section>
    </div>
  );
}
