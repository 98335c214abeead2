import { formatClock } from '@sundown/core';
import type { Game } from '../games/game.ts';
import { STEP } from '../games/contract.ts';
import { atSpeed, describeOptions } from '../games/options.ts';
import { formatMeasure } from '../games/words.ts';
import { createCatalogue } from '../messages/catalogue.ts';
import english from './describe.en.json' with { type: 'json' };
import type { PlayerRun } from './run.ts';

const t = createCatalogue(english);

/** `3,202 points`, `1:52.306`, or how long it took where nothing is scored. */
export function describeScore(
  game: Game,
  run: Pick<PlayerRun, 'options' | 'steps'>,
  score: number | undefined,
): string {
  const measure = game.board(run.options);
  if (!measure || score === undefined) return t('unscored', { time: formatClock(run.steps * STEP) });
  return measure.unit === 'points' ? t('points', { score }) : formatMeasure(measure, score);
}

/** `Saloon Pairs (Solo · Normal)` */
export function describeGame(game: Game, { options, speed }: Pick<PlayerRun, 'options' | 'speed'>): string {
  return t('game', { game: game.title(), options: atSpeed(describeOptions(game, options), speed) });
}
