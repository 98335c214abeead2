import type { Game } from '../games/game.ts';
import { completeOptions } from '../games/options.ts';
import { packRun, unpackRun } from '../runs/packing.ts';
import type { SignedRun } from '../runs/run.ts';
import { storage } from './storage.ts';

/** A game in progress is stored as a run, with these facts in place of a result. */
export interface Progress extends SignedRun {
  result: { ranked: boolean; daily?: string; firstTry: boolean };
}

const keyOf = (game: Game) => `progress:${game.id}`;

export const saveProgress = (game: Game, progress: Progress) => storage.write(keyOf(game), packRun(progress));
export const clearProgress = (game: Game) => storage.remove(keyOf(game));

/** Undefined also for one that can't be played on, which stays stored until a new game takes its place. */
export function loadProgress(game: Game): Progress | undefined {
  const packed = storage.read(keyOf(game));
  if (packed === undefined) return undefined;
  try {
    const run = unpackRun(packed) as Progress;
    return run.rulesVersion === game.rulesVersion ? { ...run, options: completeOptions(game, run.options) } : undefined;
  } catch {
    return undefined;
  }
}
