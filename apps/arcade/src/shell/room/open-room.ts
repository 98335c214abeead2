import type { Controller } from '../../input/controller.ts';
import type { RoomClient } from '../../online/room-client.ts';
import type { RoomGame } from '../../protocol/room-games.ts';

/** The room that this tab is in. */
export interface OpenRoom extends RoomClient {
  games: readonly RoomGame[];
  /** The address that leads a friend to it. */
  invite: string;
  /** What one of this device's players holds, by their id. */
  controllerOf(this: void, player: string): Controller;
}
