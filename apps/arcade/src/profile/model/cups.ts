import { type Level, LEVELS } from '../../games/contract.ts';
import type { Profile } from './schema.ts';

/**
 * The levels at which a Canyon Rally cup has been won, easiest first. A profile from before `cups` was kept shows
 * them in its history or, failing that, its badges.
 */
export function cupsWon({ cups, history, badges }: Profile): Level[] {
  const wins = history.filter(({ game, stats }) => game === 'rally' && stats.cupWins > 0);
  const levels = new Set([...cups, ...wins.map(({ options }) => options.level)]);
  if (badges['rally/outlaws']?.progress === 1) levels.add('hard');
  // This badge does not say against whom, so it proves only the least.
  if (badges['rally/cup']?.progress === 1 && levels.size === 0) levels.add('easy');
  return LEVELS.filter((level) => levels.has(level));
}
