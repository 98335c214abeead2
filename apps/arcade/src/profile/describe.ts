// Stored data may name a game or a board that this release does not have. Its ids then stand in for the words.
import { findGame } from '../games/index.ts';
import { atSpeed, describeOptions, nameOfTrack } from '../games/options.ts';
import { parseBoardKey } from './model/records.ts';
import type { Entry } from './model/schema.ts';

export const titleOf = (gameId: string) => findGame(gameId)?.title() ?? gameId;

/** `Solo · Normal · 75% speed` */
export function describeEntry({ game: id, options, speed, oldLabel, trackName }: Entry): string {
  const game = findGame(id);
  const label = oldLabel ?? (game ? describeOptions(game, options) : Object.values(options).join(' · '));
  return atSpeed(trackName === undefined ? label : `${label} · ${nameOfTrack(trackName)}`, speed);
}

/** `Best lap · Red Canyon` */
export function describeBoard(key: string, trackName?: string): string {
  const { game, measure, speed } = parseBoardKey(key);
  return atSpeed(findGame(game)?.describeMeasure(measure, trackName) ?? measure.replaceAll('/', ' · '), speed);
}
