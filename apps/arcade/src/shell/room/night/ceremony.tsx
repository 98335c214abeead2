import { nightGamesAmong, type Night } from '../../../night/night.ts';
import { Ceremony } from '../../night/ceremony.tsx';
import { useDelay } from '../../night/use-delay.ts';
import { Countdown } from '../countdown.tsx';
import type { OpenRoom } from '../open-room.ts';
import { isHost, ownPlayers } from '../membership.ts';
import { t } from '../words.ts';

/** Milliseconds after which a television, which nobody works, shows the room's code again. */
const WATCHED = 60_000;

export function RoomCeremony({ room, night, onClose }: { room: OpenRoom; night: Night; onClose(this: void): void }) {
  const { programme, match } = room.state.value;
  const isPlayer = ownPlayers(room).length > 0;
  useDelay(WATCHED, !isPlayer, onClose);

  /** The host's press starts it, and a guest's starts a countdown, which the room's own page shows. */
  function again() {
    room.send({ kind: isHost(room) ? 'start' : 'rematch' });
    if (!isHost(room)) onClose();
  }

  const canAsk = isPlayer && programme.kind === 'night' && (isHost(room) || match !== undefined);
  return (
    <Ceremony night={night} games={nightGamesAmong(room.games)} onAgain={canAsk ? again : undefined} onBack={onClose}>
      <button class="button" onClick={onClose}>
        {t('toRoom')}
      </button>
      <Countdown room={room} to="start" />
    </Ceremony>
  );
}
