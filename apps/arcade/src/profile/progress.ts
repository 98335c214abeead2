import * as v from 'valibot';
import type { Game } from '../games/game.ts';
import { completeOptions } from '../games/options.ts';
import { Key } from '../runs/conform.ts';
import { packRun, unpackRun } from '../runs/packing.ts';
import type { SignedRun } from '../runs/run.ts';
import { spareRuns } from './replays.ts';
import { storage } from './storage.ts';
import { profile } from './store.ts';

const Terms = v.object({
  /** The game's id in the history, on the boards and among the stored runs. */
  id: Key,
  /** False where the seed was known, so that it earns no record and none of the game's badges. */
  ranked: v.boolean(),
  /** The date whose daily challenge it is. */
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  firstTry: v.boolean(),
});

/** What a game counts for. */
export type Terms = v.InferOutput<typeof Terms>;

/** A game in progress is stored as a run, with its terms in place of a result. */
export interface Progress extends SignedRun {
  result: Terms;
}

/** A daily has a key of its own, so that no other game can cost a first try. */
const keyOf = (game: Game, isDaily: boolean) => `progress:${game.id}${isDaily ? ':daily' : ''}`;

export const isBooked = (id: string) => profile.value.history.some((entry) => entry.id === id);

/** Undefined also for one that can't be played on, which stays stored until a new game takes its place. */
function read(game: Game, isDaily: boolean): Progress | undefined {
  try {
    const run = unpackRun(storage.read(keyOf(game, isDaily)) ?? '');
    const result = v.parse(Terms, run.result);
    if (run.rulesVersion > game.rulesVersion || isBooked(result.id)) return undefined;
    return { ...run, options: completeOptions(game, run.options), result };
  } catch {
    return undefined;
  }
}

/** The game to continue: that date's round if a `daily` is given, and otherwise any. */
export function loadProgress(game: Game, daily?: string): Progress | undefined {
  if (!daily) return read(game, false) ?? read(game, true);
  const saved = read(game, true);
  return saved?.result.daily === daily ? saved : undefined;
}

export function saveProgress(game: Game, progress: Progress) {
  storage.write(keyOf(game, Boolean(progress.result.daily)), packRun(progress), spareRuns(profile.peek()));
}

/** Leaves alone a game that another tab has saved in its place. */
export function clearProgress(game: Game, { id, daily }: Terms) {
  if (read(game, Boolean(daily))?.result.id === id) storage.remove(keyOf(game, Boolean(daily)));
}
