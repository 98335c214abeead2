// Gives a room its sockets, its clock and its synchronised state.
import { randomInt } from 'node:crypto';
import { matchMaker, Room as ColyseusRoom, type Client } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import {
  Channel,
  CODE_LENGTH,
  CODE_LETTERS,
  FAREWELL,
  type JoinRequest,
  type RoomGame,
} from '@sundown/arcade/headless';
import type { Socket } from './members.ts';
import { createRoom, type Room, type Visit } from './room.ts';

/** Milliseconds between a room's frames. */
const FRAME = 32;
/** Milliseconds between updates of the state. */
const PATCH = 100;

/** Each field of `RoomState`, as JSON. Only those that have changed are sent. */
const SyncedState = schema({ parts: t.map('string') }, 'SyncedState');

async function unusedCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
  return (await matchMaker.getRoomById(code)) ? unusedCode() : code;
}

const socketOf = (client: Client): Socket => ({
  notify: (notice) => client.send(Channel.room, notice),
  transmit: (bytes) => client.sendBytes(Channel.game, bytes),
  close: (reason) => client.leave(FAREWELL, reason),
});

export function defineRoom(games: readonly RoomGame[]) {
  return class ArcadeRoom extends ColyseusRoom {
    override state = new SyncedState();
    override patchRate = PATCH;
    // It outlives its sockets, for those who come back.
    override autoDispose = false;
    #room!: Room;
    readonly #visits = new Map<Client, Visit>();

    override async onCreate({ room }: JoinRequest) {
      this.roomId = await unusedCode();
      this.#room = createRoom({ code: this.roomId, isQuick: room.kind === 'quick', games, now: performance.now() });
      await this.setPrivate(!this.#room.wantsStrangers());
      this.onMessage(Channel.room, (client, data) => this.#visits.get(client)?.request(data, performance.now()));
      this.onMessageBytes<Uint8Array>(Channel.game, (client, bytes) =>
        this.#visits.get(client)?.receive(bytes, performance.now()),
      );
      this.setTimestep(() => {
        this.#room.frame(performance.now());
        if (this.#room.isClosed()) void this.disconnect();
      }, FRAME);
    }

    override onJoin(client: Client, request: JoinRequest) {
      this.#visits.set(client, this.#room.join(request, socketOf(client), performance.now()));
      // The page's first state must have it as a member.
      this.broadcastPatch();
    }

    override onLeave(client: Client) {
      this.#visits.get(client)?.drop();
      this.#visits.delete(client);
    }

    override onBeforePatch() {
      if (!this.#room) return;
      const { parts } = this.state;
      for (const [name, value] of Object.entries(this.#room.describe(performance.now()))) {
        if (value !== undefined) parts.set(name, JSON.stringify(value));
        else if (parts.has(name)) parts.delete(name);
      }
      void this.setPrivate(!this.#room.wantsStrangers());
    }
  };
}
