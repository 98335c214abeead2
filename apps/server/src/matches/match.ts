import { randomInt, randomUUID } from 'node:crypto';
import {
  packRun,
  seatsOfMember,
  STEP,
  type Match,
  type Options,
  type RoomGame,
  type RoomPlayer,
} from '@sundown/arcade/headless';
import { createAuthority, recordRun, type Connection } from '@sundown/core';

export type HostedMatch = ReturnType<typeof hostMatch>;

/** Runs one game for a room's members. Play starts at the first frame. */
export function hostMatch(game: RoomGame, options: Options, roster: readonly RoomPlayer[], seed = randomInt(2 ** 32)) {
  const players = roster.map((player): RoomPlayer =>
    player.member ? { ...player, seat: { ...player.seat, isOnline: true } } : player,
  );
  const seats = players.map(({ seat }) => seat);
  const authority = createAuthority(game.start(options, seed, { seats }), { step: STEP });
  const connections = new Map<string, Connection>();
  const info: Match = { id: randomUUID(), game: game.id, options, players, seed };

  function detach(member: string) {
    connections.get(member)?.close();
    connections.delete(member);
  }

  return {
    /** All that pages may know of it. */
    info,
    frame: (now: number) => void authority.frame(now),
    isAttached: (member: string) => connections.has(member),
    detach,

    attach(member: string, transmit: (bytes: Uint8Array) => void) {
      detach(member);
      connections.set(member, authority.connect(seatsOfMember(players, member), transmit));
    },

    receive: (member: string, bytes: Uint8Array, now: number) => void connections.get(member)?.receive(bytes, now),

    get result() {
      return authority.result as object | undefined;
    },

    /** The finished game, packed as in a link. */
    pack: () => packRun({ ...recordRun(game, options, seed, authority), player: '', speed: 100, seats }),
  };
}
