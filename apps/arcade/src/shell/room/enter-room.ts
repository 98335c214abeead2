import { effect } from '@preact/signals';
import { isOver, type Night } from '../../night/night.ts';
import type { Server } from '../../online/find-server.ts';
import { joinRoom, type RoomClient } from '../../online/room-client.ts';
import { settings } from '../../profile/settings.ts';
import { GRACE } from '../../protocol/notices.ts';
import { readRoomCode } from '../../protocol/room-code.ts';
import type { RoomGame } from '../../protocol/room-games.ts';
import type { RoomPlayer } from '../../protocol/state.ts';
import { recordChampions } from '../night/champions.ts';
import { createControllers } from './controllers.ts';
import type { OpenRoom } from './open-room.ts';
import { ownPlayers } from './membership.ts';
import { noteRecentRoom } from './recent-rooms.ts';
import { amendIdentity, dropIdentity, type TabIdentity } from './tab-identity.ts';

/** An open room, as its own pages have it. */
export type EnteredRoom = OpenRoom & ReturnType<typeof createControllers>;

/** A night's players are the roster's, so they still name their devices. */
export const playersOfNight = ({ players }: Night): readonly RoomPlayer[] => players;

export const hasPartIn = (night: Night, { member }: RoomClient) =>
  playersOfNight(night).some((player) => player.member === member.value);

/** Whether leaving for good would lose what coming back could not give again: a game, a locked room, or the room itself. */
function hasStake(client: RoomClient): boolean {
  const { phase, isLocked, isQuick, members } = client.state.peek();
  if (isLocked || (members.length === 1 && !isQuick)) return true;
  return phase !== 'gathering' && ownPlayers(client).length > 0;
}

function hangUp(client: RoomClient) {
  const isComingBack = readRoomCode(location.hash) === client.state.peek().code;
  if (isComingBack || hasStake(client)) client.disconnect();
  else client.leave();
}

/** Keeps the browser's list of recent rooms, and hangs up when the page is left. */
function trackVisit(client: RoomClient, key: string, leaving: AbortSignal) {
  const { code } = client.state.peek();
  const note = (isOpen: boolean, kept = GRACE) =>
    noteRecentRoom({ code, key, isOpen, isWatcher: ownPlayers(client).length === 0, until: Date.now() + kept });
  const noteIfIn = (isOpen: boolean) => () => client.ending.peek() ?? note(isOpen);
  note(true);
  addEventListener('pagehide', noteIfIn(false), { signal: leaving });
  addEventListener('pageshow', noteIfIn(true), { signal: leaving });

  const stopWatching = client.ending.subscribe((ending) => {
    // The tab that has taken over may have this very key.
    if (ending && ending !== 'replaced') note(false, 0);
    if (ending === 'left') dropIdentity();
  });
  // The town hears of a champion at once, as nobody may stay for the ceremony.
  let recorded: string | undefined;
  const stopRecording = effect(() => {
    const { night } = client.state.value;
    if (!night || !isOver(night) || night.id === recorded || !hasPartIn(night, client)) return;
    recorded = night.id;
    recordChampions(night);
  });

  leaving.addEventListener('abort', () => {
    stopWatching();
    stopRecording();
    if (client.ending.peek()) return;
    note(false);
    amendIdentity({ isWatcher: ownPlayers(client).length === 0 });
    hangUp(client);
  });
}

/** Joins a room until `leaving` aborts, and makes the address its link. Rejects with a `JoinFailure`. */
export async function enterRoom(
  server: Server,
  games: readonly RoomGame[],
  identity: TabIdentity,
  leaving: AbortSignal,
) {
  const { room, key, formerKey, isWatcher } = identity;
  const client = await joinRoom(server.url, { room, key, formerKey, isWatcher, name: settings.peek().nickname });
  if (leaving.aborted) {
    hangUp(client);
    return undefined;
  }
  const { code } = client.state.peek();
  const link = `#/room/${code}`;
  amendIdentity({ room: { kind: 'code', code }, hasUpdated: false });
  history.replaceState(null, '', link);
  trackVisit(client, key, leaving);
  const invite = new URL(link, server.inviteBase).href;
  return { ...client, ...createControllers(client, identity), games, invite } satisfies EnteredRoom;
}
