import { playSound } from '../../audio/audio.ts';
import type { RoomPlayer } from '../../protocol/state.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { settings } from '../../profile/settings.ts';
import { useFocus } from '../browser/hooks.ts';
import { useAnyPress } from '../seats/use-presses.ts';
import { isSameController } from '../../input/controller.ts';
import type { OpenRoom } from './open-room.ts';
import { canSit, ownPlayers } from './membership.ts';
import { t } from './words.ts';

/** Says that this device's players are ready, or takes it back. Two who share it can each use their own key too. */
export function ReadyButton({ room }: { room: OpenRoom }) {
  const own = ownPlayers(room);
  const areReady = (players: readonly RoomPlayer[]) => players.every(({ id }) => room.state.value.ready.includes(id));

  function toggle(players: readonly RoomPlayer[]) {
    const isReady = !areReady(players);
    for (const { id } of players) room.send({ kind: 'ready', player: id, isReady });
    if (isReady) playSound('ready');
  }

  useAnyPress(({ controller, role, isRepeat, isForMenus }) => {
    const player = own.find(({ id }) => isSameController(room.controllerOf(id), controller));
    if (!player || role !== 'action' || isRepeat || isForMenus) return false;
    toggle([player]);
    return true;
  });

  return (
    <button
      class="button primary ready-button"
      aria-pressed={areReady(own)}
      ref={useFocus<HTMLButtonElement>()}
      onClick={() => toggle(own)}
    >
      <i>{areReady(own) && <Glyph name="check" />}</i>
      {t('ready')}
    </button>
  );
}

export function SitButton({ room }: { room: OpenRoom }) {
  const sit = () => room.send({ kind: 'sit', name: settings.value.nickname });
  return (
    <button class="button" disabled={!canSit(room)} onClick={sit}>
      {t(canSit(room) ? 'sit' : 'sit.full')}
    </button>
  );
}
