// Gives a room its sockets, its clock and its synchronised state, and keeps its faults to itself.
import { matchMaker, Room as ColyseusRoom, type Client } from '@colyseus/core';
import { Encoder, schema, t } from '@colyseus/schema';
import {
  Channel,
  CODE_LENGTH,
  FAREWELL,
  MOST_SEATS,
  type Exclusion,
  type RoomGame,
  type RoomState,
} from '@sundown/arcade/headless';
import { newCode } from '../boards/secrets.ts';
import type { Tenancy } from '../hosting/tenancy.ts';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Caller, Socket } from './members.ts';
import { Excluded } from './refusals.ts';
import { createRoom, type Ranked, type Room, type Visit } from './room.ts';

export const ROOM_TYPE = 'room';

/** Milliseconds between a room's frames. */
const FRAME = 32;
/** Milliseconds between updates of the state, at least. They go out with a frame. */
const PATCH = 90;
/** Milliseconds for which a page that has asked for a place may take to connect. */
const RESERVATION = 10_000;

/** Each field of `RoomState`, as JSON. Only those that have changed are sent. */
const SyncedState = schema({ parts: t.map('string') }, 'SyncedState');
// Room for a long night with every watcher.
Encoder.BUFFER_SIZE = 32 * 1024;

export interface Opening {
  isQuick: boolean;
  /** No mere data, which is fine as a room opens in the process that was asked. */
  ranked?: Ranked;
  /** It counts towards the rooms of this address. */
  address: string;
}

interface Surroundings {
  games: readonly RoomGame[];
  tenancy: Tenancy;
  log: Log;
  metrics: Metrics;
}

async function unusedCode(): Promise<string> {
  const code = newCode(CODE_LENGTH);
  return (await matchMaker.getRoomById(code)) ? unusedCode() : code;
}

const socketOf = (client: Client): Socket => ({
  notify: (notice) => client.sendBytes(Channel.room, Buffer.from(JSON.stringify(notice))),
  transmit: (bytes) => client.sendBytes(Channel.game, bytes),
  close: (reason) => client.leave(FAREWELL, reason),
});

/** What is not JSON is no request either, and the room says so. */
function readJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

export type ArcadeRoom = InstanceType<ReturnType<typeof defineRoom>>;

export function defineRoom({ games, tenancy, log, metrics }: Surroundings) {
  return class extends ColyseusRoom {
    override state = new SyncedState();
    override seatReservationTimeout = RESERVATION / 1000;
    // It outlives its sockets, for those who come back.
    override autoDispose = false;
    readonly #visits = new Map<Client, Visit>();
    /** Until when a seat is held for each stranger on their way, by key. */
    readonly #held = new Map<string, number>();
    #room!: Room;
    #shown?: RoomState;
    #framedAt = 0;
    #patchedAt = -Infinity;
    #hasFailed = false;

    override async onCreate({ isQuick, ranked, address }: Opening) {
      const code = (this.roomId = await unusedCode());
      this.#framedAt = performance.now();
      this.#room = createRoom({ code, isQuick, ranked, games, now: this.#framedAt });
      this.metadata = { address };
      await this.setPrivate(!isQuick);
      this.onMessageBytes<Buffer>(Channel.room, (client, bytes) =>
        this.#guard((now) => this.#visits.get(client)?.request(readJson(bytes), now)),
      );
      this.onMessageBytes<Buffer>(Channel.game, (client, bytes) =>
        this.#guard((now) => this.#visits.get(client)?.receive(bytes, now)),
      );
      this.setTimestep(() => this.#tick(), FRAME);
      this.patchRate = null;
      tenancy.add(code, { closeBy: (time) => this.#guard(() => this.#room.closeBy(time)), shown: () => this.#shown });
      log.info({ room: code, isQuick, board: ranked?.board.id, address }, 'A room opened');
    }

    /** Whether quick match may send one more stranger here. If so, they count until they have come. */
    holdSeat(key: string): boolean {
      const now = performance.now();
      for (const [holder, until] of this.#held) if (until < now || holder === key) this.#held.delete(holder);
      const people = this.#shown?.players.filter(({ member }) => member).length ?? 0;
      if (this.#hasFailed || !this.#room.wantsStrangers() || people + this.#held.size >= MOST_SEATS) return false;
      this.#held.set(key, now + RESERVATION);
      return true;
    }

    /** A page is let in by its acknowledgement, so that a try which it has given up never replaces a later one. */
    override onJoin(client: Client, request: Caller) {
      client.ref.once('message', () => this.#guard((now) => this.#admit(client, request, now)));
    }

    override onLeave(client: Client) {
      this.#guard(() => this.#visits.get(client)?.drop());
      this.#visits.delete(client);
    }

    #admit(client: Client, request: Caller, now: number) {
      this.#held.delete(request.key);
      try {
        this.#visits.set(client, this.#room.join(request, socketOf(client), now));
        // The page's first state must have it as a member.
        this.#publish(now);
      } catch (error) {
        if (!(error instanceof Excluded)) throw error;
        client.leave(FAREWELL, error.reason);
      }
    }

    #tick() {
      this.#guard((now) => {
        metrics.lateness.observe(Math.max(now - this.#framedAt - FRAME, 0) / 1000);
        this.#framedAt = now;
        this.#room.frame(now);
        if (now - this.#patchedAt >= PATCH) this.#publish(now);
      });
      if (this.#hasFailed || this.#room.isClosed()) this.#close(this.#hasFailed ? 'fault' : 'closed');
    }

    #publish(now: number) {
      const shown = this.#room.describe(now);
      if (shown.phase === 'playing' && this.#shown?.phase !== 'playing') metrics.games.inc({ game: shown.match!.game });
      const { parts } = this.state;
      for (const name of parts.keys()) if (shown[name as keyof RoomState] === undefined) parts.delete(name);
      for (const [name, value] of Object.entries(shown))
        if (value !== undefined) parts.set(name, JSON.stringify(value));
      this.#shown = shown;
      this.#patchedAt = now;
      this.broadcastPatch();
      void this.setPrivate(!this.#room.wantsStrangers());
    }

    /** After an error the room's state can't be trusted, so nothing more is asked of it. */
    #guard(work: (now: number) => void) {
      try {
        if (!this.#hasFailed) work(performance.now());
      } catch (error) {
        this.#hasFailed = true;
        metrics.faults.inc();
        log.error({ room: this.roomId, game: this.#shown?.match?.game, err: error }, 'A room failed');
      }
    }

    #close(reason: Exclusion) {
      for (const client of this.clients) client.leave(FAREWELL, reason);
      this.setTimestep();
      void this.disconnect();
      tenancy.delete(this.roomId);
      log.info({ room: this.roomId }, 'A room closed');
    }
  };
}
