import { createLeaderboard } from '@sundown/core';
import type { Game } from '../../games/game.ts';
import type { Measure } from '../../games/contract.ts';
import { KEPT, type Profile } from './schema.ts';
import { readSettings } from './settings-schema.ts';
import { trimTrackBoards } from './tracks.ts';

/** Records are kept apart by game, by the game's own key, and by speed. */
export function boardKey(game: Pick<Game, 'id'>, measure: Measure, speed: number): string {
  return `${game.id}/${measure.key}${speed < 100 ? `@${speed}` : ''}`;
}

export function parseBoardKey(key: string) {
  const [path, speed = 100] = key.split('@');
  const [game, ...measure] = path.split('/');
  return { game, measure: measure.join('/'), speed: Number(speed) };
}

export interface Ranking {
  measure: Measure;
  value: number;
  /** How it compares with the stored record. `unranked` if it is no valid score. */
  record: 'first' | 'beaten' | 'short' | 'unranked';
  /** Undefined outside the top ten. */
  rank?: number;
}

interface Submission {
  game: Pick<Game, 'id'>;
  speed: number;
  /** The id of the game that it comes from. A game holds one place on a board. */
  id: string;
  date: number;
  /** Only for a player's track. */
  trackName?: string;
}

/** No real time is 0 or less, and a score of 0 is no record. */
export const isValidScore = (value: number | undefined): value is number => Number.isSafeInteger(value) && value! > 0;

/** Whether a figure is too poor for a full board. */
export function missesBoard({ boards }: Profile, key: string, value: number): boolean {
  const board = boards[key];
  return isValidScore(value) && board !== undefined && createLeaderboard(board).rankOf(value) > KEPT.board;
}

export function submit(
  draft: Profile,
  { game, speed, id, date, trackName }: Submission,
  measure: Measure,
  value: number,
): Ranking {
  const { wins, unit } = measure;
  if (!isValidScore(value)) return { measure, value, record: 'unranked' };
  const key = boardKey(game, measure, speed);
  const before = draft.boards[key]?.entries ?? [];
  const board = createLeaderboard({ wins, size: KEPT.board, entries: before });
  const { rank, record: isRecord } = board.submit({ id, date, score: value, name: readSettings(draft).nickname });
  draft.boards[key] = { wins, unit, ...(trackName !== undefined && { trackName }), entries: [...board.entries] };
  draft.boards = trimTrackBoards(draft.boards);
  return { measure, value, rank, record: before.length === 0 ? 'first' : isRecord ? 'beaten' : 'short' };
}

/** For a finished game. What it submitted in mid-game is removed first, so that it is compared with other games only. */
export function submitFinal(draft: Profile, submission: Submission, measure: Measure, value: number): Ranking {
  const board = draft.boards[boardKey(submission.game, measure, submission.speed)];
  if (board && isValidScore(value)) board.entries = board.entries.filter(({ id }) => id !== submission.id);
  return submit(draft, submission, measure, value);
}
