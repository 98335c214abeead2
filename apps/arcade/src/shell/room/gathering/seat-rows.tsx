// The rows in which a room's player is set up, besides their character and name.
import { isSameController } from '../../../input/controller.ts';
import { formatNumber } from '../../../messages/format.ts';
import { HANDICAPS } from '../../../night/night.ts';
import type { RoomPlayer } from '../../../protocol/state.ts';
import { Choices } from '../../../ui/choices.tsx';
import { describeController } from '../../seats/describe.ts';
import { controllersOnOffer } from '../controllers.ts';
import type { EnteredRoom } from '../enter-room.ts';
import { t } from '../words.ts';

interface RowProps {
  room: EnteredRoom;
  player: RoomPlayer;
}

/** What each seat chooses for itself in a game, such as a kart. With no game given, in the first that has such a thing. */
export function seatChoiceOf({ games }: EnteredRoom, { seat }: RoomPlayer, gameId?: string) {
  const game = games.find(({ id, seatPicker }) => seatPicker?.choiceRows && id === (gameId ?? id));
  const row = game?.options.find(({ key }) => key === game.seatPicker?.choiceRows?.[0]);
  const chosen = row?.choices.find(({ value }) => value === (seat.choices?.[row.key] ?? row.initial));
  return row && { row, chosen: chosen ?? row.choices[0] };
}

export function SeatChoiceRow({ room, player, game }: RowProps & { game?: string }) {
  const choice = seatChoiceOf(room, player, game);
  if (!choice) return null;
  const { row, chosen } = choice;
  return (
    <Choices
      label={row.label()}
      choices={row.choices.map(({ value, label, hint }) => ({ value, label: label(), hint: hint?.() }))}
      value={chosen.value}
      onChange={(value) => room.send({ kind: 'edit', player: player.id, choices: { [row.key]: value } })}
    />
  );
}

export const HandicapRow = ({ room, player }: RowProps) => (
  <Choices
    label={t('handicap')}
    choices={HANDICAPS.map((value) => ({ value, label: formatNumber(value) }))}
    value={player.handicap}
    onChange={(handicap) => room.send({ kind: 'handicap', player: player.id, handicap })}
  />
);

export function ControllerRow({ room, player }: RowProps) {
  const held = room.controllerOf(player.id);
  const offered = controllersOnOffer();
  return (
    <Choices
      label={t('controller')}
      choices={offered.map((controller, index) => ({
        value: index,
        label: controller.kind === 'pad' ? t('controller.pad', { number: index + 1 }) : describeController(controller),
      }))}
      value={offered.findIndex((other) =>
        held.kind === 'touch' ? other.kind === 'touch' : isSameController(other, held),
      )}
      onChange={(index) => room.giveController(player.id, offered[index])}
    />
  );
}
