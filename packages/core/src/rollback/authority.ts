import { check, finite, positive, whole } from '../check.ts';
import { checkActions, checkCommand, DEFAULT_STEP, SHOWN, type Action, type Command } from '../replay/action.ts';
import { saveGame } from '../replay/save.ts';
import type { Session, SessionLog, SessionOptions } from '../replay/session.ts';
import { snapshotsOf, type Simulation } from '../replay/simulation.ts';
import { createPlayClock } from '../time/play-clock.ts';
import { EPSILON } from '../time/precision.ts';
import { createRateLimit } from '../time/rate-limit.ts';
import { decodeMessage, encodeMessage, type Message, type MessageOf, type RefusalReason } from './messages.ts';
import { addTo, inOrder, place, type Schedule, type TimedCommand } from './schedule.ts';

/** With `from` and `actions`, as `loadGame` gives them, it goes on from a save. */
export interface AuthorityOptions extends Pick<SessionOptions, 'from' | 'actions'> {
  /** Milliseconds a step: 8 by default. */
  step?: number;
  /** How far a page may run ahead of what is confirmed, and so date a command: 1,000 ms by default. */
  maxLead?: number;
  /** The most that an action's time may lie before its step: 150 ms by default. A later arrival is moved up. */
  maxLate?: number;
  /** Messages a second for each player of a connection: 250 by default. Two seconds' worth may come at once. */
  maxRate?: number;
  /** Play time after which pages are told that there is no news: 90 ms by default. */
  maxSilence?: number;
  /** Whether a page may send this command. Types below 0, other than `SHOWN`, are refused in any case. */
  allows?(this: void, command: Command): boolean;
}

/** One page's link, as the authority sees it. */
export interface Connection {
  /** Takes a message that came at `now`. Returns the reason if it is refused. No bytes can make it throw. */
  receive(bytes: Uint8Array, now: number): RefusalReason | undefined;
  close(): void;
  /** False once it is closed, a newer connection has taken one of its players, or its `transmit` has thrown. */
  readonly open: boolean;
}

/** The one true game. It can be given to `recordRun` and `saveGame`, as a session can. */
export interface Authority<Event, Result = unknown> extends SessionLog, Pick<Session<Event, Result>, 'result'> {
  /** Runs every step that is due, tells every connection, and returns the events. Play starts at the first frame. */
  frame(now: number): Event[];
  /** Adds a page that plays for `players`, or with none, watches. `transmit` must deliver in order, or not at all. */
  connect(players: readonly number[], transmit: (bytes: Uint8Array<ArrayBuffer>) => void): Connection;
  /** Logs a command of the authority's own for the next step. No rule for pages applies to it. */
  send(command: Command): void;
}

/** Play time between hashes, and between the snapshots that one connection may ask for. */
const CHECK_EVERY = 1000;
/** A process that was held up for longer than this has simply waited. */
const MAX_GAP = 5000;
/** No message from a page is longer. */
const MAX_BYTES = 64;
const BURST_SECONDS = 2;

type Bytes = Uint8Array<ArrayBuffer>;

interface Peer {
  players: number[];
  transmit(bytes: Bytes): void;
  /** The steps that it knows, or will know from its first snapshot, to be confirmed. */
  seen: number;
  /** When it was last sent a snapshot. */
  syncedAt?: number;
  wantsSnapshot?: boolean;
  refusal?: RefusalReason;
}

export function createAuthority<Event, Result = unknown>(
  simulation: Simulation<Event, Result>,
  options: AuthorityOptions = {},
): Authority<Event, Result> {
  const {
    step = DEFAULT_STEP,
    maxLead = 1000,
    maxLate = 150,
    maxRate = 250,
    maxSilence = 90,
    allows,
    from = 0,
    actions: saved = [],
  } = options;
  checkActions(saved, positive('step', step));
  whole('maxLead', maxLead, 1);
  whole('maxLate', maxLate, 0);
  positive('maxRate', maxRate);
  whole('maxSilence', maxSilence, 0);
  const snapshots = snapshotsOf(simulation);
  const clock = createPlayClock(MAX_GAP);
  const peers = new Set<Peer>();
  const schedule: Schedule = new Map();
  const log = saved.filter((action) => action.step < from);
  const unannounced: Action[] = [];
  /** How many commands have come for each player, over all connections. */
  const counts = new Map<number, number>();
  /** The players whose counts have risen since the last update. */
  const counted = new Set<number>();
  let steps = whole('from', from, 0);
  let hashedAt = steps;
  let toldAt = steps;
  for (const action of saved.slice(log.length)) addTo(schedule, action);
  clock.jumpTo(steps * step);

  const isOver = () => simulation.result() !== undefined;
  const countOf = (player: number) => counts.get(player) ?? 0;
  const receiptsOf = (players: number[]) => players.map((player) => ({ player, count: countOf(player) }));

  function accept(command: TimedCommand) {
    if (isOver()) return;
    const action = place(command, steps, step, maxLate);
    addTo(schedule, action);
    unannounced.push(action);
  }

  function tell(peer: Peer, bytes: Bytes) {
    try {
      if (peers.has(peer)) peer.transmit(bytes);
    } catch {
      // One broken socket must not stop the others' game.
      peers.delete(peer);
    }
  }

  function judge(peer: Peer, command: MessageOf<'command'>, now: number, isFlood: boolean): RefusalReason | undefined {
    const { number, player, type, value, at } = command;
    if (!peer.players.includes(player)) return 'not-yours';
    if (number < countOf(player)) return undefined;
    // A cut can cause these two, so they are not counted. The page sends them again after its snapshot.
    if (number > countOf(player)) return 'out-of-order';
    if (at < Math.max(peer.seen * step - maxLate, 0)) return 'backdated';
    counts.set(player, number + 1);
    counted.add(player);
    if (isFlood) return 'flood';
    if (at > Math.max(clock.timeAt(now), steps * step) + maxLead) return 'too-early';
    if ((type < 0 && type !== SHOWN) || (allows && !allows({ player, type, value }))) return 'not-allowed';
    accept(command);
    return undefined;
  }

  function answer(peer: Peer, bytes: Uint8Array, now: number, isFlood: boolean): RefusalReason | undefined {
    const message = read(bytes);
    if (message?.kind === 'command') return judge(peer, message, now, isFlood);
    if (message?.kind === 'resync') peer.wantsSnapshot = true;
    else if (message?.kind !== 'ping') return 'malformed';
    else if (!isFlood) {
      peer.seen = Math.max(peer.seen, Math.min(message.seen, steps));
      tell(peer, encodeMessage({ kind: 'pong', sent: message.sent, arrived: Math.round(clock.timeAt(now)) }));
    }
    return undefined;
  }

  function runTo(target: number): Event[] {
    const events: Event[] = [];
    for (; steps < target && !isOver(); steps++) {
      const due = inOrder(schedule.get(steps) ?? []);
      schedule.delete(steps);
      for (const action of due) log.push(action);
      for (const event of simulation.step(due, (steps + 1) * step)) events.push(event);
    }
    return events;
  }

  function broadcast(now: number, hasMoved: boolean) {
    const isHashDue = hasMoved && (isOver() || (steps - hashedAt) * step >= CHECK_EVERY);
    if (isHashDue) hashedAt = steps;
    const hash = isHashDue ? snapshots.hash(snapshots.take()) : -1;
    const actions = unannounced.splice(0).map((action) => ({
      ...action,
      step: action.step - steps,
      at: action.at - Math.floor(action.step * step),
    }));
    const updateFor = (players: number[]) =>
      encodeMessage({ kind: 'update', steps, hash, receipts: receiptsOf(players), actions });
    const hasNews = isHashDue || actions.length + counted.size > 0 || (steps - toldAt) * step >= maxSilence;
    const update = hasNews && updateFor([]);
    if (hasNews) toldAt = steps;
    // All is written before any is sent, as a page in this process may answer at once.
    const mail: [Peer, Bytes][] = [];
    let game;
    for (const peer of peers) {
      const { players, syncedAt, refusal } = peer;
      const isNew = syncedAt === undefined;
      const answered = players.filter((player) => counted.has(player));
      if (update && !isNew) mail.push([peer, answered.length > 0 ? updateFor(answered) : update]);
      if (isNew || (peer.wantsSnapshot && now - syncedAt >= CHECK_EVERY)) {
        game ??= saveGame(simulation, authority, { log: false });
        mail.push([peer, encodeMessage({ kind: 'snapshot', maxLead, maxLate, receipts: receiptsOf(players), game })]);
        peer.syncedAt = now;
        peer.wantsSnapshot = false;
      }
      if (refusal) mail.push([peer, encodeMessage({ kind: 'refusal', reason: refusal })]);
      peer.refusal = undefined;
    }
    counted.clear();
    for (const [peer, bytes] of mail) tell(peer, bytes);
  }

  const authority: Authority<Event, Result> = {
    frame(now) {
      const before = steps;
      clock.tick(finite('now', now));
      const events = runTo(Math.floor((clock.now() + EPSILON) / step));
      broadcast(now, steps > before);
      return events;
    },
    connect(players, transmit) {
      check(Array.isArray(players), 'players', 'a list', players);
      const peer: Peer = { players: players.map((player) => whole('player', player, 0)), transmit, seen: steps };
      const rate = maxRate * Math.max(players.length, 1);
      const isWithinRate = createRateLimit(rate, rate * BURST_SECONDS);
      for (const other of peers) if (other.players.some((player) => players.includes(player))) peers.delete(other);
      peers.add(peer);
      return {
        receive(bytes, now) {
          if (!peers.has(peer)) return 'not-yours';
          const isFlood = !isWithinRate(now);
          const refusal = answer(peer, bytes, now, isFlood) ?? (isFlood ? 'flood' : undefined);
          peer.refusal ??= refusal;
          return refusal;
        },
        close: () => void peers.delete(peer),
        get open() {
          return peers.has(peer);
        },
      };
    },
    send: (command) => accept({ ...checkCommand(command), at: Math.ceil(steps * step) }),
    actions: log,
    step,
    get pending() {
      return inOrder([...schedule.values()].flat()).sort((first, second) => first.step - second.step);
    },
    get steps() {
      return steps;
    },
    get result() {
      return simulation.result();
    },
  };
  return authority;
}

function read(bytes: Uint8Array): Message | undefined {
  try {
    return bytes.length > MAX_BYTES ? undefined : decodeMessage(bytes);
  } catch {
    return undefined;
  }
}
