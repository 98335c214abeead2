// This device's part in a room.
import { nameOfPlayer } from '../night/line-up.ts';
import { MOST_SEATS } from '../../games/contract.ts';
import type { RoomClient } from '../../online/room-client.ts';
import { MOST_AT_A_DEVICE, type RoomState } from '../../protocol/state.ts';
import { t } from './words.ts';

export const ownPlayers = ({ state, member }: RoomClient) =>
  state.value.players.filter((player) => player.member === member.value);

export const isHost = ({ state, member }: RoomClient) => state.value.host === member.value;

/** A computer gives way to a person. */
export const canSit = (room: RoomClient) =>
  ownPlayers(room).length < MOST_AT_A_DEVICE &&
  room.state.value.players.filter(({ member }) => member).length < MOST_SEATS;

/** A device goes by its first player's name. */
export function nameOfMember({ players, members }: RoomState, id: string | undefined): string {
  const player = players.find(({ member }) => member === id);
  return player ? nameOfPlayer(player) : members.find((member) => member.id === id)?.name || t('screen');
}
