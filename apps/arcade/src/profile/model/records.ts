import { createLeaderboard } from '@sundown/core';
import type { Game } from '../../games/game.ts';
import type { Measure } from '../../games/contract.ts';
import { atSpeed } from '../../games/options.ts';
import { KEPT, type Profile } from './schema.ts';
import { readSettings } from './settings-schema.ts';

/** Records are kept apart by game, by the game's own key, and by speed. */
export function boardKey(game: Pick<Game, 'id'>, measure: Measure, speed: number): string {
  return `${game.id}/${measure.key}${speed < 100 ? `@${speed}` : ''}`;
}

export const speedOfBoard = (key: string) => Number(key.split('@')[1] ?? 100);

export interface Ranking {
  measure: Measure;
  value: number;
  /** How it compares with the stored record. `unranked` if it is no real figure. */
  record: 'first' | 'beaten' | 'short' | 'unranked';
  /** Undefined outside the top ten. */
  rank?: number;
}

interface Claim {
  game: Pick<Game, 'id' | 'describeMeasure'>;
  speed: number;
  /** The id of the game that it comes from. A game holds one place on a board. */
  id: string;
  date: number;
}

/** No real time is 0 or less, and a score of 0 is no record. */
export const isReal = (value: number | undefined): value is number => Number.isSafeInteger(value) && value! > 0;

/** Whether a figure is too poor for a full board. */
export function missesBoard({ boards }: Profile, key: string, value: number): boolean {
  const board = boards[key];
  return isReal(value) && board !== undefined && createLeaderboard(board).rankOf(value) > KEPT.board;
}

export function submit(draft: Profile, { game, speed, id, date }: Claim, measure: Measure, value: number): Ranking {
  const { wins, unit } = measure;
  if (!isReal(value)) return { measure, value, record: 'unranked' };
  const key = boardKey(game, measure, speed);
  const before = draft.boards[key]?.entries ?? [];
  const board = createLeaderboard({ wins, size: KEPT.board, entries: before });
  const { rank, record: isRecord } = board.submit({ id, date, score: value, name: readSettings(draft).nickname });
  draft.boards[key] = {
    label: atSpeed(game.describeMeasure(measure.key) ?? measure.key, speed),
    wins,
    unit,
    entries: [...board.entries],
  };
  return { measure, value, rank, record: before.length === 0 ? 'first' : isRecord ? 'beaten' : 'short' };
}

/** For a finished game, which is measured against other games and not against what it offered on the way. */
export function submitFinal(draft: Profile, claim: Claim, measure: Measure, value: number): Ranking {
  const board = draft.boards[boardKey(claim.game, measure, claim.speed)];
  if (board && isReal(value)) board.entries = board.entries.filter(({ id }) => id !== claim.id);
  return submit(draft, claim, measure, value);
}
