// One visit to a board's ranked games. Its room of one is made at the first Play, and kept for the next.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { BoardsFailure, type FailureReason } from '../../online/boards/client.ts';
import { JoinFailure } from '../../online/connection.ts';
import { joinRoom, type FinishedMatch, type RoomClient } from '../../online/room-client.ts';
import { newId } from '../../profile/model/schema.ts';
import { saveResult, type Earnings } from '../../profile/results.ts';
import { settings } from '../../profile/settings.ts';
import type { SharedBoard } from '../../protocol/boards/shared-boards.ts';
import type { JoinRequest } from '../../protocol/requests.ts';
import type { Match, RoomState } from '../../protocol/state.ts';
import type { PlayerRun } from '../../runs/run.ts';
import { reachServer } from '../boards/ask.ts';
import { askToJoin } from '../boards/consent.tsx';
import { amendMembership } from '../boards/membership.ts';
import { tabItem } from '../browser/tab-storage.ts';

/** The way back to a game that this tab has begun, and has not seen end. */
const GameInPlay = v.object({
  code: v.string(),
  key: v.string(),
  /** The match's id, once the player has asked to stop it. */
  abandoned: v.optional(v.string()),
});

/** Whether the room may still be there, after this failure to get into it. */
export const isTemporary = (reason: JoinFailure['reason']) => reason === 'unreachable' || reason === 'tooManyTries';

/** Why there is no game on screen, where one was expected. */
export type Notice =
  | { kind: 'gaveUp' | 'endedUnseen' }
  /** A game was on when the room was lost, so this page does not know how it ended. */
  | { kind: 'cutOff' | 'refused'; reason: JoinFailure['reason'] }
  | { kind: 'boards'; reason: FailureReason };

interface Booked {
  id: string;
  run: PlayerRun;
  /** Undefined if the profile had it already. */
  earnings?: Earnings;
}

export type RankedSession = ReturnType<typeof createRankedSession>;

export function createRankedSession(board: SharedBoard) {
  const room = signal<RoomClient>();
  /** The game on screen. It stays through its results. */
  const match = signal<Match>();
  const booked = signal<Booked>();
  const notice = signal<Notice>();
  /** From a press until its game is there. */
  const isStarting = signal(false);
  let key = '';
  let stopFollowing = () => {};
  let hasLeft = false;
  const stored = tabItem(`sundown:ranked:${board.id}`, GameInPlay);
  let inPlay = stored.read();

  function noteInPlay(game: typeof inPlay) {
    inPlay = game;
    if (game) stored.write(game);
    else stored.remove();
  }

  function book(id: string, { run: played }: FinishedMatch) {
    const run = { ...played, player: settings.peek().nickname };
    booked.value = { id, run, earnings: saveResult({ id, game: board.game, run, ranked: true, firstTry: false }) };
    noteInPlay(undefined);
    if (match.peek()?.id !== id) notice.value = { kind: 'endedUnseen' };
  }

  function lose(reason: JoinFailure['reason']) {
    const wasInPlay = inPlay !== undefined;
    if (reason === 'unknownPlayer') amendMembership({ isUnknown: true });
    if (!isTemporary(reason)) noteInPlay(undefined);
    if (wasInPlay) match.value = undefined;
    if (wasInPlay || isStarting.peek()) notice.value = { kind: wasInPlay ? 'cutOff' : 'refused', reason };
    isStarting.value = false;
  }

  function abandon() {
    if (inPlay) noteInPlay({ ...inPlay, abandoned: match.peek()?.id });
    room.peek()?.send({ kind: 'stop' });
  }

  /** A stop is lost without a sign if the link has just failed. */
  function stopAgain({ phase, match: current }: RoomState) {
    if (phase === 'gathering' || !current || current.id !== inPlay?.abandoned) return;
    room.peek()?.send({ kind: 'stop' });
    [match.value, notice.value] = [undefined, { kind: 'gaveUp' }];
  }

  /** Shows each game that begins, books each that ends, and notices when the room is gone. */
  function follow({ state, finished, ending, isReturning, notice: told }: RoomClient) {
    const seen = new Set<string>();
    const stops = [
      state.subscribe(({ phase, match: current, code }) => {
        if (phase === 'gathering' && !current) noteInPlay(undefined);
        if (phase === 'gathering' || !current || seen.has(current.id) || current.id === inPlay?.abandoned) return;
        seen.add(current.id);
        noteInPlay({ code, key });
        [match.value, notice.value, isStarting.value] = [current, undefined, false];
      }),
      finished.subscribe((all) => {
        const [id, last] = [...all].at(-1) ?? [];
        if (id && last) book(id, last);
      }),
      ending.subscribe((reason) => reason && reason !== 'left' && lose(reason)),
      isReturning.subscribe((isAway) => isAway || stopAgain(state.peek())),
      // A start that was denied, or lost with the link, can be asked for again.
      ...[told, isReturning].map((trouble) => trouble.subscribe((has) => has && (isStarting.value = false))),
    ];
    return () => stops.forEach((stop) => stop());
  }

  async function enter(request: Pick<JoinRequest, 'room' | 'key' | 'name'>) {
    const client = await joinRoom((await reachServer()).url, { ...request, isWatcher: false });
    if (hasLeft) return client.disconnect();
    stopFollowing();
    key = request.key;
    room.value = client;
    stopFollowing = follow(client);
  }

  async function attempt(work: () => Promise<void>) {
    if (isStarting.peek()) return;
    [isStarting.value, notice.value] = [true, undefined];
    try {
      await work();
    } catch (error) {
      if (error instanceof JoinFailure) return lose(error.reason);
      if (!(error instanceof BoardsFailure)) throw error;
      [isStarting.value, notice.value] = [false, { kind: 'boards', reason: error.reason }];
    }
  }

  const openRoom = () => (room.peek()?.ending.peek() ? undefined : room.peek());

  /** Goes back to the game that was on, if there was one. */
  async function resume() {
    if (inPlay) await enter({ room: { kind: 'code', code: inPlay.code }, key: inPlay.key, name: '' });
    isStarting.value = false;
  }

  async function start() {
    if (!openRoom() && inPlay) return resume();
    const player = openRoom() ? undefined : await askToJoin();
    if (player && !hasLeft) {
      const { token, name } = player;
      await enter({ room: { kind: 'ranked', board: board.id, token }, key: newId() + newId(), name });
    }
    const open = openRoom();
    if (open && !open.isReturning.peek()) open.send({ kind: 'start' });
    else isStarting.value = false;
  }

  /** Nothing of the game is entered or booked. */
  function giveUp() {
    abandon();
    notice.value = { kind: booked.peek()?.id === match.peek()?.id ? 'endedUnseen' : 'gaveUp' };
    match.value = undefined;
  }

  /** An empty room would count against this address for minutes. */
  function closeIdleRoom() {
    if (!inPlay) openRoom()?.leave();
  }

  addEventListener('pagehide', closeIdleRoom);
  void attempt(resume);

  return {
    room,
    match,
    booked,
    notice,
    isStarting,
    giveUp,
    play: () => void attempt(start),
    restart(this: void) {
      abandon();
      void attempt(start);
    },
    /** From the results, back to the setup. */
    close: () => void (match.value = undefined),

    /** True if a game runs on without this page, and can be returned to. */
    leave(): boolean {
      const runsOn = openRoom() !== undefined && inPlay !== undefined && !inPlay.abandoned;
      hasLeft = true;
      stopFollowing();
      removeEventListener('pagehide', closeIdleRoom);
      closeIdleRoom();
      openRoom()?.disconnect();
      return runsOn;
    },
  };
}
