import { signal, type ReadonlySignal } from '@preact/signals';
import type { MatchLink } from '../play/room-feed.ts';
import { GRACE, PING_EVERY, type Exclusion, type Notice } from '../protocol/notices.ts';
import type { JoinRequest, RoomRequest } from '../protocol/requests.ts';
import type { RoomState } from '../protocol/state.ts';
import { VERSION } from '../protocol/version.ts';
import { unpackRun } from '../runs/formats/packing.ts';
import type { PlayerRun } from '../runs/run.ts';
import { connect, JoinFailure, type Connection } from './connection.ts';

/** Milliseconds without a word from the server after which the link is taken to have failed. */
const SILENCE = 2.5 * PING_EVERY;
/** Milliseconds before each try to get back in. The last goes on. */
const RETRY_WAITS = [0, 250, 500, 1000];
/** These may pass, so a member who is coming back tries again. */
const PASSING: readonly JoinFailure['reason'][] = ['unreachable', 'tooManyTries', 'fault'];

/** Why this page is no longer in the room. */
export type Ending = Exclusion | 'unreachable' | 'left';

/** A game that has ended in the room. */
export interface FinishedMatch {
  /** It names no player and no seat. */
  run: PlayerRun;
  /** Those that this device played, perhaps none. */
  seats: readonly number[];
  /** By seat. Empty for one who goes by their character's. */
  names: readonly string[];
}

export interface RoomClient {
  readonly state: ReadonlySignal<RoomState>;
  /** This device's id among the members. It changes only if it was away for longer than its place was kept. */
  readonly member: ReadonlySignal<string>;
  /** True while the link is down and it is trying to get back in. Requests are dropped meanwhile. */
  readonly isReturning: ReadonlySignal<boolean>;
  readonly ending: ReadonlySignal<Ending | undefined>;
  /** The latest emote or denial. Each is a new object. */
  readonly notice: ReadonlySignal<Extract<Notice, { kind: 'emote' | 'denied' }> | undefined>;
  /** By the match's id, also those that ended while this device was away. */
  readonly finished: ReadonlySignal<ReadonlyMap<string, FinishedMatch>>;
  send(this: void, request: RoomRequest): void;
  /** Hears of one match, in place of any other, also after each return. */
  attach(this: void, match: string, receive: (bytes: Uint8Array) => void): MatchLink;
  /** Gives up this device's seats. */
  leave(this: void): void;
  /** Hangs up, and the seats are kept for a while. */
  disconnect(this: void): void;
}

/** Joins a room, and stays in it through failures of the link. Rejects with a `JoinFailure`. */
export async function joinRoom(server: URL, asked: Omit<JoinRequest, 'version'>): Promise<RoomClient> {
  const state = signal<RoomState>(undefined!);
  const member = signal('');
  const isReturning = signal(false);
  const ending = signal<Ending>();
  const notice = signal<RoomClient['notice']['value']>();
  const finished = signal<ReadonlyMap<string, FinishedMatch>>(new Map());
  let connection: Connection | undefined;
  let attached: { match: string; receive(bytes: Uint8Array): void } | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  const send = (request: RoomRequest) => connection?.request(request);

  function hangUp() {
    clearTimeout(watchdog);
    connection?.close();
    connection = undefined;
  }

  function end(reason: Ending) {
    hangUp();
    isReturning.value = false;
    ending.value ??= reason;
  }

  function awaitPing(onSilence: () => void) {
    clearTimeout(watchdog);
    watchdog = setTimeout(onSilence, SILENCE);
  }

  function hear(heard: Exclude<Notice, { kind: 'welcome' }>) {
    if (heard.kind === 'ping') {
      awaitPing(() => void comeBack());
      send({ kind: 'pong', sent: heard.sent });
    } else if (heard.kind === 'run') {
      const { match, packed, seats, names } = heard;
      finished.value = new Map(finished.peek()).set(match, { run: unpackRun(packed), seats, names });
      send({ kind: 'gotRun', match });
    } else notice.value = heard;
  }

  /** Resolves once the room has sent its state and its welcome, in that order. */
  async function enter(request: Omit<JoinRequest, 'version'>) {
    let isIn = false;
    let settle: (failure?: JoinFailure) => void;
    const welcomed = new Promise<JoinFailure | undefined>((resolve) => (settle = resolve));
    connection = await connect(
      server,
      { ...request, version: VERSION },
      {
        state: (next) => (state.value = next),
        bytes: (bytes) => attached?.receive(bytes),
        notice(heard) {
          if (heard.kind !== 'welcome') return hear(heard);
          member.value = heard.member;
          isIn = true;
          awaitPing(() => void comeBack());
          settle();
        },
        closed(reason) {
          if (!isIn) settle(new JoinFailure(reason));
          else if (reason) end(reason);
          else void comeBack();
        },
      },
    );
    if (ending.peek()) return hangUp();
    awaitPing(() => settle(new JoinFailure('unreachable')));
    const failure = await welcomed;
    if (!failure) return;
    hangUp();
    throw failure;
  }

  async function comeBack() {
    hangUp();
    isReturning.value = true;
    const room = { kind: 'code', code: state.peek().code } as const;
    // Counted in tries and not by a clock, so that a device that has slept still asks whether its place is there.
    for (let tries = 0; tries < GRACE / RETRY_WAITS.at(-1)!; tries++) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_WAITS[tries] ?? RETRY_WAITS.at(-1)));
      if (ending.peek()) return;
      try {
        await enter({ ...asked, room });
        if (attached) send({ kind: 'attach', match: attached.match });
        isReturning.value = false;
        return;
      } catch (error) {
        const { reason } = error as JoinFailure;
        if (!PASSING.includes(reason)) return end(reason);
      }
    }
    end('unreachable');
  }

  await enter(asked);
  return {
    state,
    member,
    isReturning,
    ending,
    notice,
    finished,
    send,
    attach(match, receive) {
      const own = (attached = { match, receive });
      send({ kind: 'attach', match });
      return {
        transmit: (bytes) => attached === own && connection?.transmit(bytes),
        close() {
          if (attached !== own) return;
          attached = undefined;
          send({ kind: 'detach' });
        },
      };
    },
    leave() {
      send({ kind: 'leave' });
      end('left');
    },
    disconnect: () => end('left'),
  };
}
