import { useLayoutEffect, useState } from 'preact/hooks';
import { MOST_SEATS } from '../../../games/contract.ts';
import { USUAL } from '../../../input/controller.ts';
import { changeSettings } from '../../../profile/settings.ts';
import type { RoomPlayer } from '../../../protocol/state.ts';
import { Modal } from '../../../ui/modal.tsx';
import { nameOfPlayer } from '../../night/line-up.ts';
import { describeOccupant } from '../../seats/describe.ts';
import { NO_LIMITS, type Occupants } from '../../seats/occupants.ts';
import { SeatDialog } from '../../seats/seat-dialog.tsx';
import { Confirm } from '../../widgets/confirm.tsx';
import type { EnteredRoom } from '../enter-room.ts';
import { isHost, nameOfMember, ownPlayers } from '../membership.ts';
import { t } from '../words.ts';
import { ControllerRow, HandicapRow, SeatChoiceRow } from './seat-rows.tsx';

/** The seat dialog's own `Leave` is left out, as it would be taken for leaving the room. */
const LIMITS = { ...NO_LIMITS, people: { fewest: MOST_SEATS, most: MOST_SEATS } };

interface DialogProps {
  room: EnteredRoom;
  onClose(this: void): void;
}

const canHandicap = (room: EnteredRoom) => isHost(room) && room.state.value.programme.kind === 'night';

/** One of this device's players, or a computer for the host. */
function OwnSeat({ room, player, onClose }: DialogProps & { player: RoomPlayer }) {
  const { players, phase } = room.state.value;
  const { id, member } = player;
  const own = ownPlayers(room);
  const occupants: Occupants = players.map(({ id, seat, name, member }) => ({
    id,
    seat,
    player: member ? { name, controller: room.controllerOf(id) } : undefined,
  }));
  const stand = () => room.send({ kind: 'stand', player: id });

  function request(changed: Occupants) {
    const after = changed.find((occupant) => occupant.id === id);
    if (!after) return stand();
    const { character, computer: level } = after.seat;
    const { name, controller = USUAL } = after.player ?? {};
    if (controller !== room.controllerOf(id)) room.giveController(id, controller);
    else if (character !== player.seat.character) room.send({ kind: 'edit', player: id, character });
    else if (level) room.send({ kind: 'edit', player: id, level });
    else {
      room.send({ kind: 'edit', player: id, name });
      if (player === own[0]) changeSettings({ nickname: name });
    }
  }

  return (
    <SeatDialog
      {...{ occupants, onClose }}
      occupant={occupants[players.indexOf(player)]}
      limits={LIMITS}
      isCastFixed={phase !== 'gathering'}
      onChange={request}
    >
      {member && (
        <>
          <SeatChoiceRow {...{ room, player }} />
          {own.length > 1 && <ControllerRow {...{ room, player }} />}
          {canHandicap(room) && <HandicapRow {...{ room, player }} />}
          <button type="button" class="button stand" onClick={stand}>
            {t(own.length > 1 ? 'stand.second' : 'stand')}
          </button>
        </>
      )}
    </SeatDialog>
  );
}

/** Anyone else, whom the host can give a handicap, unseat or remove. */
function Other({ room, member, player, onClose }: DialogProps & { member?: string; player?: RoomPlayer }) {
  const state = room.state.value;
  const [isRemoving, setRemoving] = useState(false);
  const name = player ? nameOfPlayer(player) : nameOfMember(state, member);
  const time = member ? state.links[member] : undefined;
  const about =
    time === undefined ? describeOccupant(player!) : time === null ? t('away.text') : t('link.text', { time });
  if (isRemoving) {
    const onConfirm = () => room.send({ kind: 'remove', member: member! });
    return (
      <Confirm
        title={t('remove.title', { name })}
        text={t('remove.text')}
        action={t('remove')}
        cancel={t('cancel')}
        {...{ onConfirm, onClose }}
      />
    );
  }
  return (
    <Modal title={name} text={about} onClose={onClose}>
      <form method="dialog" class="seat-form">
        {player && canHandicap(room) && <HandicapRow {...{ room, player }} />}
        <div class="inline">
          <button class="button primary">{t('close')}</button>
          {isHost(room) && player && (
            <button class="button" onClick={() => room.send({ kind: 'stand', player: player.id })}>
              {t('unseat')}
            </button>
          )}
          {isHost(room) && member !== room.member.value && (
            <button type="button" class="button" onClick={() => setRemoving(true)}>
              {t('remove')}
            </button>
          )}
        </div>
      </form>
    </Modal>
  );
}

/** `id` is a player's, or that of a member who watches. It closes when they have gone. */
export function PersonDialog({ room, id, onClose }: DialogProps & { id: string }) {
  const { players, members } = room.state.value;
  const player = players.find((other) => other.id === id);
  const isGone = !player && !members.some((other) => other.id === id);
  useLayoutEffect(() => {
    if (isGone) onClose();
  }, [isGone]);
  if (isGone) return null;
  const isOwn = player && (player.member ? player.member === room.member.value : isHost(room));
  return isOwn ? (
    <OwnSeat {...{ room, player, onClose }} />
  ) : (
    <Other {...{ room, player, onClose }} member={player ? player.member : id} />
  );
}
