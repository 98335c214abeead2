// Which finished games go to the server.
import { findGame } from '../../../games/index.ts';
import { completeOptions } from '../../../games/options.ts';
import { boardKey } from '../../../profile/model/records.ts';
import { isUnfinished, tryLoadReplay } from '../../../profile/storage/replays.ts';
import { profile } from '../../../profile/storage/store.ts';
import { BOARD_LIMITS } from '../../../protocol/boards/requests.ts';
import { boardPlayedFor, findBoard, SHARED_BOARDS } from '../../../protocol/boards/shared-boards.ts';
import { utcDate } from '../../../protocol/boards/weeks.ts';
import { DAILY_GAMES, dailyRound, dayNumber } from '../../../runs/daily-rounds.ts';
import { packRun } from '../../../runs/formats/packing.ts';
import { isWithinLimits, type PlayerRun } from '../../../runs/run.ts';
import { isSending, knownServer } from '../membership.ts';
import { keepParcel, outbox, parcelsThatAre, refreshOutbox, removeParcels, type Parcel } from './outbox.ts';

export interface Finished {
  id: string;
  run: PlayerRun;
  score?: number;
  /** Whether it counts for the player's own records. */
  isRanked?: boolean;
  /** For a first try at a daily round, the date on which it began. */
  date?: string;
}

/** Undefined for a game that no board takes, at any speed. */
export function destinationOf({ run, score, isRanked, date }: Finished): Parcel['to'] | undefined {
  if (score === undefined) return undefined;
  if (date) return { date };
  const board = boardPlayedFor(run.game, completeOptions(findGame(run.game)!, run.options));
  return isRanked && board?.enteredBy === 'run' ? { board: board.id } : undefined;
}

/** All that wait will count for the same week, so of those for one board only the best can matter. */
function dropOutdone(board: string, latest: Parcel) {
  const sign = findBoard(board)!.measure.wins === 'lowest' ? 1 : -1;
  const rivals = parcelsThatAre('waiting').filter(({ to }) => 'board' in to && to.board === board);
  const [, ...outdone] = rivals.sort((a, b) => sign * (a.score - b.score));
  // Its results are on the screen, and want an answer.
  removeParcels(outdone.filter(({ id }) => id !== latest.id));
}

/** Does nothing unless the player has agreed, and a board takes the game. */
export function queueRun(finished: Finished) {
  const { id, run, score } = finished;
  const to = destinationOf(finished);
  refreshOutbox();
  if (!to || !isSending.value || run.speed < 100 || !isWithinLimits(run)) return;
  if (outbox.value.some((other) => other.id === id && other.state.status !== 'refused')) return;
  // The name in a run may be a friend's, who sat at this device.
  const state = { status: 'waiting', packed: packRun({ ...run, player: '' }) } as const;
  const parcel = { id, server: knownServer.value!, game: run.game, score: score!, at: Date.now(), to, state };
  keepParcel(parcel);
  if ('board' in to) dropOutdone(to.board, parcel);
}

function withReplay(id: string, rest: Omit<Finished, 'id' | 'run'>): Finished[] {
  const run = tryLoadReplay(id);
  const isCurrent = run && run.rulesVersion === findGame(run.game)?.rulesVersion;
  return isCurrent && run.speed === 100 && !isUnfinished(run) ? [{ id, run, ...rest }] : [];
}

function bestRuns(): Finished[] {
  return SHARED_BOARDS.filter(({ enteredBy }) => enteredBy === 'run').flatMap(({ game, measure }) => {
    const best = profile.value.boards[boardKey(game, measure, 100)]?.entries[0];
    return best ? withReplay(best.id, { score: best.score, isRanked: true }) : [];
  });
}

function firstTries(): Finished[] {
  const { days, history } = profile.value;
  const today = dayNumber(utcDate(Date.now()));
  const dates = Object.keys(days).filter((date) => Math.abs(today - dayNumber(date)) < BOARD_LIMITS.lateDays);
  return dates.flatMap((date) =>
    DAILY_GAMES.flatMap((game) => {
      const score = days[date].tries[game.id]?.score;
      const alike = history.filter((entry) => entry.game === game.id && score !== undefined && entry.score === score);
      const runs = alike.flatMap(({ id }) => withReplay(id, { score, date }));
      return runs.find(({ run }) => run.seed === dailyRound(game, date).seed) ?? [];
    }),
  );
}

/** The records and recent first tries that a board would take, of which this device still has the replay. */
export const earlierRuns = () => [...bestRuns(), ...firstTries()];
