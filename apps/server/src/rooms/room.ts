// One room, with no socket and no clock of its own.
import { randomInt } from 'node:crypto';
import {
  MOST_SEATS,
  MOST_WATCHERS,
  RoomRequest,
  seatsOfMember,
  type Exclusion,
  type Notice,
  type Ranking,
  type RoomGame,
  type RoomState,
  type SharedBoard,
} from '@sundown/arcade/headless';
import * as v from 'valibot';
import { createRateLimit } from '@sundown/core';
import { isRude } from '../boards/rude.ts';
import type { HostedMatch } from '../matches/match.ts';
import { createMembers, isLinked, type Caller, type Device, type Socket } from './members.ts';
import { createProceedings } from './proceedings.ts';
import { Denied, denyUnless, Excluded } from './refusals.ts';
import { carryOut, type Context } from './requests.ts';
import { createRoster } from './roster.ts';

/** In milliseconds. */
export const ROOM_TIMES = {
  /** For the first member to connect. */
  opening: 20_000,
  /** A host who is gone for less, as in a reload, stays the host. */
  hostAway: 8000,
  /** With no request and no game, after which the room closes. */
  idle: 60 * 60_000,
  /** For a stopping server's last results to be seen. */
  lastLook: 5000,
};

/** A second, and at once. A page past `flood` is put out, and one past any other is denied. */
const RATES = { request: [10, 40], emote: [1, 3], flood: [600, 2000] } as const;
/** The client sends these by itself, so they show nobody to be there. */
const AUTOMATIC = new Set<RoomRequest['kind']>(['pong', 'gotRun', 'attach', 'detach']);
/** The most runs that wait for one member. */
const MOST_OWED = 8;

type RunNotice = Extract<Notice, { kind: 'run' }>;

/** Makes a room one of ranked games. */
export interface Ranked {
  board: SharedBoard;
  /** That of the one page which may come in. */
  key: string;
  /** Enters a finished game. It never rejects, and goes on if the room closes. */
  enter(this: void, packed: string): Promise<Ranking>;
}

interface RoomSetup {
  code: string;
  isQuick: boolean;
  ranked?: Ranked;
  games: readonly RoomGame[];
  now: number;
  /** No page may be able to foresee what it gives. */
  newSeed?(this: void): number;
}

export type Room = ReturnType<typeof createRoom>;
/** One page's connection to a room. It does nothing once a newer one has taken its place. */
export type Visit = ReturnType<Room['join']>;

export function createRoom(setup: RoomSetup) {
  const { code, isQuick, ranked, games, now: openedAt, newSeed = () => randomInt(2 ** 32) } = setup;
  const members = createMembers();
  const roster = createRoster();
  const removedKeys = new Set<string>();
  const owedRuns = new WeakMap<Device, RunNotice[]>();
  const rankings = new WeakMap<HostedMatch, Ranking>();
  const proceedings = createProceedings({
    games,
    roster,
    isQuick,
    board: ranked?.board,
    newSeed,
    isPresent: ({ member }, now) => isHere(members.get(member), now),
    onFinished(match) {
      const packed = match.pack();
      giveOutRuns(match, packed);
      if (!ranked) return;
      rankings.set(match, { status: 'waiting' });
      void ranked.enter(packed).then((ranking) => rankings.set(match, ranking));
    },
  });
  let isLocked = ranked !== undefined;
  let hasBeenJoined = false;
  let activeAt = openedAt;
  let closesAt = Infinity;
  let isClosed = false;

  const isHere = (device: Device | undefined, now: number) => device !== undefined && isLinked(device, now);
  const isPlayer = ({ id }: Device) => roster.playersOf(id).length > 0;

  /** The first to have come who is still here, and a player rather than a watcher. So a host who returns is host again. */
  function hostOf(now: number): Device | undefined {
    const here = members.all().filter(({ heardAt }) => now - heardAt < ROOM_TIMES.hostAway);
    return isQuick ? undefined : (here.find(isPlayer) ?? here.at(0));
  }

  /** Strangers are not shown a rude nickname, so its owner goes by their character's name. */
  function screened<Asked extends object>(asked: Asked): Asked {
    const isHidden = isQuick && 'name' in asked && typeof asked.name === 'string' && isRude(asked.name);
    return isHidden ? { ...asked, name: '' } : asked;
  }

  function giveOutRuns(match: HostedMatch, packed: string) {
    const { id, players } = match.info;
    const finished = { kind: 'run', match: id, packed, names: players.map(({ name }) => name) } as const;
    for (const device of members.all()) {
      const notice = { ...finished, seats: seatsOfMember(players, device.id) };
      if (notice.seats.length > 0) owedRuns.set(device, [...(owedRuns.get(device) ?? []), notice].slice(-MOST_OWED));
      device.socket?.notify(notice);
    }
  }

  function hangUp(device: Device, reason?: Exclusion) {
    const { socket } = device;
    device.socket = undefined;
    proceedings.match()?.detach(device.id);
    if (reason) socket?.close(reason);
  }

  function dismiss(device: Device, reason: Exclusion) {
    hangUp(device, reason);
    if (reason === 'removed') removedKeys.add(device.key);
    members.delete(device.id);
    roster.unseat(({ member }) => member === device.id);
    const isDeserted = proceedings.match()?.info.players.every(({ member }) => !members.get(member));
    if (isDeserted && ['briefing', 'playing'].includes(proceedings.phase())) proceedings.stop();
  }

  function sit(device: Device, name: string, now: number) {
    roster.sit(device.id, name, proceedings.charactersFor(name));
    proceedings.stir(now);
  }

  function admit(request: Caller, now: number): Device {
    if (removedKeys.has(request.key) || (request.formerKey && removedKeys.has(request.formerKey)))
      throw new Excluded('removed');
    if (closesAt < Infinity) throw new Excluded('shutdown');
    const isExpected = request.key === ranked?.key && !hasBeenJoined;
    if (isLocked && !isExpected) throw new Excluded('locked');
    const getsSeat = (isExpected || !request.isWatcher) && roster.hasSeatFor('');
    const watchers = members.all().filter((device) => !isPlayer(device));
    // Players may stand up, so there can be more watchers than were let in as such.
    const hasPlace = getsSeat ? members.all().length < MOST_SEATS + MOST_WATCHERS : watchers.length < MOST_WATCHERS;
    if (!hasPlace) throw new Excluded('full');
    const device = members.add(request, now);
    if (getsSeat) sit(device, request.name, now);
    hasBeenJoined = true;
    activeAt = now;
    return device;
  }

  function close(reason: Exclusion) {
    isClosed = true;
    for (const device of members.all()) hangUp(device, reason);
  }

  const powers = {
    games,
    isRanked: ranked !== undefined,
    members,
    roster,
    proceedings,
    sit,
    dismiss,
    lock: (value) => void (isLocked = value),
    gotRun: (device, match) =>
      void owedRuns.set(device, owedRuns.get(device)?.filter((run) => run.match !== match) ?? []),
  } satisfies Partial<Context>;

  return {
    close,
    isClosed: () => isClosed,
    /** Whether quick match may send a stranger here. */
    wantsStrangers: () =>
      isQuick && proceedings.phase() === 'gathering' && roster.hasSeatFor('') && closesAt === Infinity,

    /** Lets a game in play finish until `deadline`, and closes. */
    closeBy(deadline: number) {
      closesAt = deadline;
      if (proceedings.phase() !== 'playing') close('shutdown');
    },

    /** Throws `Excluded`, or lets the page in: as the member that it was, if it has been here. */
    join(request: Caller, socket: Socket, joinedAt: number) {
      if (isClosed) throw new Excluded('closed');
      const device = members.find(request, joinedAt) ?? admit(screened(request), joinedAt);
      // The client's own requests have a share to themselves, or a person who mashes could keep it out of a game.
      const [mayRequest, mayAutomate, mayEmote, maySend] = [RATES.request, RATES.request, RATES.emote, RATES.flood].map(
        ([rate, burst]) => createRateLimit(rate, burst),
      );
      hangUp(device, 'replaced');
      Object.assign(device, { socket, key: request.key, heardAt: joinedAt });
      socket.notify({ kind: 'welcome', member: device.id });
      socket.notify({ kind: 'ping', sent: Math.floor(joinedAt) });
      for (const run of owedRuns.get(device) ?? []) socket.notify(run);

      function isHeard(now: number): boolean {
        if (device.socket !== socket) return false;
        device.heardAt = now;
        if (!maySend(now)) hangUp(device, 'flood');
        return device.socket === socket;
      }

      function take(data: unknown, now: number) {
        const { success, output } = v.safeParse(RoomRequest, data, { abortEarly: true });
        denyUnless(success, 'malformed');
        const asked = screened(output as RoomRequest);
        const isAutomatic = AUTOMATIC.has(asked.kind);
        denyUnless(isAutomatic ? mayAutomate(now) : mayRequest(now), 'tooFast');
        denyUnless(asked.kind !== 'emote' || mayEmote(now), 'tooFast');
        if (!isAutomatic) activeAt = now;
        carryOut(asked, { ...powers, device, isHost: device === hostOf(now), isClosing: closesAt < Infinity, now });
      }

      return {
        request(data: unknown, now: number) {
          try {
            if (isHeard(now)) take(data, now);
          } catch (error) {
            if (!(error instanceof Denied)) throw error;
            socket.notify({ kind: 'denied', reason: error.reason });
          }
        },
        receive(bytes: Uint8Array, now: number) {
          if (isHeard(now)) proceedings.match()?.receive(device.id, bytes, now);
        },
        /** The socket has closed. The member's place is kept. */
        drop() {
          if (device.socket === socket) hangUp(device);
        },
      };
    },

    frame(now: number) {
      if (isClosed) return;
      for (const device of members.overdue(now)) dismiss(device, 'closed');
      members.keepPinging(now);
      proceedings.frame(now);
      if (proceedings.phase() === 'playing') activeAt = now;
      else if (closesAt < Infinity) closesAt = Math.min(closesAt, now + ROOM_TIMES.lastLook);
      if (now >= closesAt) close('shutdown');
      else if (now - activeAt > ROOM_TIMES.idle) close('idle');
      else if (members.all().length === 0 && (hasBeenJoined || now - openedAt > ROOM_TIMES.opening)) close('closed');
    },

    describe: (now: number): RoomState => ({
      code,
      isQuick,
      isLocked,
      host: hostOf(now)?.id,
      members: members.all().map(({ id, name }) => ({ id, name })),
      links: members.links(now),
      players: roster.players,
      programme: proceedings.programme,
      board: ranked?.board.id,
      ranking: rankings.get(proceedings.match()!),
      closesIn: closesAt < Infinity ? Math.ceil((closesAt - now) / 1000) : undefined,
      loaded:
        proceedings.phase() === 'briefing'
          ? members.all().flatMap(({ id }) => (proceedings.match()!.isAttached(id) ? id : []))
          : undefined,
      ...proceedings.describe(now),
    }),
  };
}
