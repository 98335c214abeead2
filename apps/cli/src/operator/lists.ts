// Reports and players, for a terminal. A name ends its line, so that no width or direction of its own can move a column.
import { describeScore, findBoard } from '@sundown/arcade/headless';
import type { findPlayers, findTracks, listReports } from '@sundown/server/operator';

export type Reports = Awaited<ReturnType<typeof listReports>>;
export type Players = Awaited<ReturnType<typeof findPlayers>>;
export type Tracks = Awaited<ReturnType<typeof findTracks>>;

const describeReasons = (reasons: Tracks[number]['reasons']) =>
  reasons.map(({ reason, count }) => `${count} ${reason}`).join(', ');

function inColumns(rows: (string | number)[][]) {
  const widthOf = (column: number) => Math.max(...rows.map((row) => String(row[column]).length));
  const widths = rows[0].slice(0, -1).map((_, column) => widthOf(column));
  return rows.map((row) => row.map((cell, column) => String(cell).padEnd(widths[column] ?? 0)).join('  '));
}

function scoreOn(id: string, score: number) {
  const board = findBoard(id);
  return board ? describeScore(board.game, { options: board.options, steps: 0 }, score) : score;
}

export function describeReports(reports: Reports) {
  if (reports.length === 0) return [];
  const rows = reports.map(({ entry, reasons, board, score, player, name }) => [
    entry,
    describeReasons(reasons),
    ...(board === null ? ['(bettered since)', ''] : [board, scoreOn(board, score!)]),
    player,
    name,
  ]);
  return inColumns([['Entry', 'Reports', 'Board', 'Score', 'Player', 'Name'], ...rows]);
}

export function describePlayers(players: Players) {
  return players.flatMap(({ player, name, isBanned, entries }) => [
    `Player ${player}${isBanned ? ' (banned)' : ''}: ${name}`,
    ...entries.map(({ entry, board, score }) => `  Entry ${entry}: ${scoreOn(board, score)} on ${board}`),
  ]);
}

export function describeTracks(tracks: Tracks) {
  if (tracks.length === 0) return [];
  const rows = tracks.map(({ track, reasons, players, player, name }) => [
    track,
    describeReasons(reasons),
    players,
    player,
    name,
  ]);
  return inColumns([['Track', 'Reports', 'Players', 'Maker', 'Name'], ...rows]);
}
