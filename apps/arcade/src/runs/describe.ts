import { formatClock } from '@sundown/core';
import type { Game } from '../games/game.ts';
import { STEP } from '../games/contract.ts';
import { atSpeed, describeOptions } from '../games/options.ts';
import { formatMeasure } from '../games/words.ts';
import type { PlayerRun } from './run.ts';

/** `3,202 points`, `1:52.306`, or how long it took where nothing is scored. */
export function describeScore(
  game: Game,
  run: Pick<PlayerRun, 'options' | 'steps'>,
  score: number | undefined,
): string {
  const measure = game.board(run.options);
  if (!measure || score === undefined) return `a game of ${formatClock(run.steps * STEP)}`;
  return formatMeasure(measure, score) + (measure.unit === 'points' ? ' points' : '');
}

/** `Saloon Pairs (Solo · Normal)` */
export function describeGame(game: Game, { options, speed }: Pick<PlayerRun, 'options' | 'speed'>): string {
  return `${game.title()} (${atSpeed(describeOptions(game, options), speed)})`;
}
