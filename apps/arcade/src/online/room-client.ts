import { batch, signal, type ReadonlySignal } from '@preact/signals';
import type { MatchLink } from '../play/room-feed.ts';
import { GRACE, PING_EVERY, type Exclusion, type Notice } from '../protocol/notices.ts';
import type { JoinRequest, RoomRequest } from '../protocol/requests.ts';
import type { RoomState } from '../protocol/state.ts';
import { VERSION } from '../protocol/version.ts';
import { unpackRun } from '../runs/formats/packing.ts';
import type { PlayerRun } from '../runs/run.ts';
import { connect, JoinFailure, type Connection } from './connection.ts';

/** Waits are counted in ticks of a second, and not by a clock, so that a page that has hung or slept gives up on nothing. */
const TICK = 1000;
/** Ticks without a word from the server, after which the link is taken to have failed: in a room, and on the way in. */
const SILENCE = { inside: (2.5 * PING_EVERY) / TICK, entering: 8 };
/** Milliseconds before each try to get back in. The last goes on. */
const RETRY_WAITS = [0, 250, 500, 1000];

/** Why this page is no longer in the room. */
type Ending = Exclusion | 'unreachable' | 'left';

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
  let retry: ReturnType<typeof setTimeout> | undefined;
  let settle: (failure?: JoinFailure) => void;
  let [tries, silentFor, awayFor] = [0, 0, 0];

  const inside = () => (isReturning.peek() ? undefined : connection);
  const send = (request: RoomRequest) => inside()?.request(request);
  const hasBeenIn = () => member.peek() !== '';

  function hangUp() {
    connection?.close();
    connection = undefined;
  }

  function end(reason: Ending) {
    hangUp();
    clearInterval(ticker);
    clearTimeout(retry);
    batch(() => {
      isReturning.value = false;
      ending.value ??= reason;
    });
  }

  /** A room may close between the reservation and the socket. Asking again finds another, or gives the reason. */
  function failToEnter(reason: JoinFailure['reason']) {
    const mayPass =
      reason === 'unreachable' ? silentFor <= SILENCE.entering : reason === 'closed' && asked.room.kind === 'quick';
    if (mayPass && tries++ === 0) return enter(asked.room);
    end(reason);
    settle(new JoinFailure(reason));
  }

  function lose(reason: JoinFailure['reason'] = 'unreachable') {
    if (!hasBeenIn()) failToEnter(reason);
    else if (reason === 'unreachable' || reason === 'tooManyTries') {
      hangUp();
      retry = setTimeout(enter, RETRY_WAITS[tries++] ?? RETRY_WAITS.at(-1), { kind: 'code', code: state.peek().code });
      isReturning.value = true;
    } else end(reason === 'closed' && state.peek().closesIn !== undefined ? 'shutdown' : reason);
  }

  function tick() {
    const isInside = hasBeenIn() && !isReturning.peek();
    if (connection && ++silentFor > SILENCE[isInside ? 'inside' : 'entering']) lose();
    if (!isReturning.peek()) return;
    // A server that has said when it will stop is not waited for beyond that.
    const { closesIn } = state.peek();
    if (++awayFor > (closesIn ?? GRACE / TICK)) end(closesIn === undefined ? 'unreachable' : 'shutdown');
  }

  /** The room sends its state first, and then this. */
  function welcome(id: string) {
    tries = awayFor = 0;
    if (attached) connection!.request({ kind: 'attach', match: attached.match });
    batch(() => {
      member.value = id;
      isReturning.value = false;
    });
    settle();
  }

  function hear(heard: Notice) {
    silentFor = 0;
    if (heard.kind === 'welcome') welcome(heard.member);
    else if (heard.kind === 'ping') send({ kind: 'pong', sent: heard.sent });
    else if (heard.kind === 'run') {
      const { match, packed, seats, names } = heard;
      // It comes twice if the link failed before the server had our word.
      if (!finished.peek().has(match))
        finished.value = new Map(finished.peek()).set(match, { run: unpackRun(packed), seats, names });
      send({ kind: 'gotRun', match });
    } else notice.value = heard;
  }

  function enter(room: JoinRequest['room']) {
    silentFor = 0;
    connection = connect(
      server,
      { ...asked, room, version: VERSION },
      { state: (next) => (state.value = next), bytes: (bytes) => attached?.receive(bytes), notice: hear, closed: lose },
    );
  }

  const ticker = setInterval(tick, TICK);
  await new Promise<void>((resolve, reject) => {
    settle = (failure) => (failure ? reject(failure) : resolve());
    enter(asked.room);
  });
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
        transmit: (bytes) => attached === own && inside()?.transmit(bytes),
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
