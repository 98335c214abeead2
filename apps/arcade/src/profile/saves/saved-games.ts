import * as v from 'valibot';
import type { Game } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { Count } from '../../runs/validate.ts';
import { unpackRun } from '../../runs/formats/packing.ts';
import type { PlayerRun } from '../../runs/run.ts';
import { unlessFuture } from '../model/clock.ts';
import { StoredProgress, readJournal, removeJournal, type Position } from './journal.ts';
import { keepRecordRun } from '../storage/replays.ts';
import { SAVED_GAME, storage } from '../storage/storage.ts';
import { hasResult, profile } from '../storage/store.ts';
import { AttemptInfo } from './attempt-info.ts';

/** A game in progress is stored as a packed run, with this in place of a result. */
const SaveHeader = v.object({ ...AttemptInfo.entries, progress: StoredProgress, savedAt: v.optional(Count, 0) });

export interface SavedGame extends Omit<PlayerRun, 'result'>, Position {
  key: string;
  info: AttemptInfo;
  savedAt: number;
}

/** Whether giving it up would lose anything: a press of the player's, or a daily's first try. */
export const isBegun = ({ info, actions }: Pick<SavedGame, 'info' | 'actions'>) =>
  info.firstTry || actions.some(({ type }) => type >= 0);

/** None for one that is damaged or from a newer release, which stays stored as it is. */
function read(game: Game, key: string): SavedGame | [] {
  try {
    const { result, ...run } = unpackRun(storage.read(key) ?? '');
    const { progress, savedAt, ...info } = v.parse(SaveHeader, result);
    if (run.game !== game.id || run.rulesVersion > game.rulesVersion || hasResult(info.id)) return [];
    const position = readJournal(info.id, { actions: run.actions, steps: run.steps, progress });
    return { ...run, ...position, options: completeOptions(game, run.options), key, info, savedAt };
  } catch {
    return [];
  }
}

/** The latest first. */
export const savedGames = (game: Game): SavedGame[] =>
  storage
    .keys(SAVED_GAME + game.id)
    .flatMap((key) => read(game, key))
    .sort((a, b) => unlessFuture(b.savedAt) - unlessFuture(a.savedAt));

function rescueRecordRun({ key: _key, progress: _progress, savedAt: _savedAt, info, ...soFar }: SavedGame) {
  keepRecordRun(profile.peek(), info.id, soFar);
}

/** A page that was killed left the run of a record only in its saved game. */
export const rescueRecordRuns = () => GAMES.flatMap(savedGames).forEach(rescueRecordRun);

export function removeSave(key: string, id: string) {
  storage.remove(key);
  removeJournal(id);
}

export function discard(saved: SavedGame) {
  rescueRecordRun(saved);
  removeSave(saved.key, saved.info.id);
}
